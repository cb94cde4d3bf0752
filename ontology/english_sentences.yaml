# Where a full stop ends an English sentence: see kbqa/documents/sentences.py. Case matters only in `openers`.

# Abbreviations that lead on to more, and never end a sentence.
leading: >-
  adm approx atty brig capt cf cmdr col cpl dr e.g esp fr ft gen gov hon i.e incl insp lieut lt maj messrs mlle mme mr
  mrs mt prof pvt rep reps rev sen sens sgt supt viz vs

# Words that are abbreviations when a number follows.
before_numbers: >-
  apr art aug ca ch chap dec eq est ext feb fig figs jan jul jun mar no nos nov nr oct op para pp ref sec sep sept tel
  vol vols

# Abbreviations that end a sentence only before an opener. So do initials, and dotted ones such as "U.S.".
ambiguous: >-
  al ala ariz assn ave blvd bros calif co colo conn corp dept ed eds esq etc fla ga govt hr hrs inc jr kan ky lb lbs ltd
  md mfg mich minn mont ms neb nev okla oz pa rd sq sr st ste tenn univ va vt wis wyo

# Words that, with a capital, are far more often the start of a sentence than part of a name.
openers: >-
  A About According After All Also Although An And Another As At Because Before Both But By Despite During Each For From
  He Her Here His How However I If In It Its Later Many Meanwhile Most My Now On Once Our She Since Some Such That The
  Their Then There These They This Those Though Thus To Today Under We What When Where Which While Who Why With Yet You
