documents:
  dealings.txt: |
    Oscar bought the tractor from Helen. In June Oscar sold the trailer to Victor.

    Priya borrowed the ladder from Duncan, and Duncan borrowed a saw from Alice.

    Walter inherited the orchard from Beatrice. Simon received the medal from Judith.

    Clara learned Welsh from Gareth. Felix lent the canoe to Rosa.

    Hugo sold the violin to Nadia. Irene purchased the barn from Lewis in 2004.

    Emma received the parcel from Tobias. Yusuf gave the clock to Marion.

    The meadow belongs to Arthur. Denise works for Norbury Dairies.

    Karl acquired the bakery from Sylvia. Leo borrowed the van from Miriam.
questions: |
  Who sold the tractor to Oscar? => Helen
  Who sold the tractor? => Helen
  Who bought the trailer from Oscar? => Victor
  Who lent the ladder to Priya? => Duncan
  Who lent a saw to Duncan? => Alice
  Who bequeathed the orchard to Walter? => Beatrice
  Who gave the medal to Simon? => Judith
  Who taught Welsh to Clara? => Gareth
  Who borrowed the canoe from Felix? => Rosa
  Who bought the violin from Hugo? => Nadia
  Who purchased the violin? => Nadia
  Who sold the barn to Irene? => Lewis
  When did Lewis sell the barn? => 2004 | in 2004
  Who sent the parcel to Emma? => Tobias
  Who received the clock from Yusuf? => Marion
  Who owns the meadow? => Arthur
  Who employs Denise? => Norbury Dairies
  Who sold the bakery to Karl? => Sylvia
  Who lent the van to Leo? => Miriam
  Who sold the tractor to Victor? => -
  Who lent the ladder to Alice? => -
  Who bought the violin from Nadia? => -
  Who sold the orchard to Walter? => -
  Who taught French to Clara? => -
  Who bought the canoe from Felix? => -
