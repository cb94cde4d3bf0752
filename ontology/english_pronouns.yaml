# The words that pronoun resolution needs. Each list is a run of words in lower case; "_" joins those of a phrase.

pronouns:
  masculine: he him his himself
  feminine: she her hers herself
  neuter: it its itself
  plural: they them their theirs themselves themself

# Words that can be a subject with no noun after them.
quantifiers:
  singular: one each everyone everybody someone somebody anyone anybody nobody something everything anything another
  plural: some many most both all few several these those

determiners:
  definite: the
  demonstrative: this that these those
  indefinite: a an another some several many other
  quantified: no any each every all most both
  possessive: my your his her its our their

plural_nouns: people police cattle

# In "a kind of fish", the phrase after "of" is the one that is spoken of.
measures: >-
  type kind sort length size number amount lot couple variety range series majority minority half quarter third percent
  part piece bit pair set group bunch dozen hundred thousand million rest form example case total percentage proportion
  one some many most all both each none few several much any

# Nouns that are seldom referred back to, being mostly parts of set phrases: "in this way", "as a result".
light_nouns: way time fact order addition course result term contrast particular end beginning sense regard respect

# Verbs whose subjects are mostly people or their organisations.
verbs_of_mind: >-
  say tell ask answer reply add announce argue claim insist admit deny explain write report state warn complain believe
  think know feel hope want wish expect fear decide agree refuse plan intend try learn understand realize realise
  remember forget like love hate enjoy prefer choose see hear notice find discover buy pay promise conclude speak talk

# What shows that "it" refers to nothing: the weather, and the verbs of "it seems that…" and "it takes time to…".
weather: rains rained raining snows snowed snowing drizzling hailing sunny cloudy rainy windy foggy midnight noon o'clock
raising_verbs: seem appear happen turn follow look sound occur emerge be
impersonal_verbs: take matter cost help hurt pay make feel depend remain
# But "it is able to…" is said of something.
personal_predicates: able unable ready willing unwilling due about set bound eager keen free supposed first last enough

# The kind of a noun is that of its nearest WordNet hypernym here.
kinds:
  person: person people spiritual_being imaginary_being
  group: social_group organization
  animal: animal
  plant: plant
  place: location structure geological_formation body_of_water land facility
  work: communication creation
  thing: artifact object substance matter food body_part
  event: event process phenomenon
  time: time_period time_unit
  amount: measure
  idea: abstraction cognition

# Unless it is here, because its first sense in WordNet misleads or it has none.
nouns:
  person: >-
    human everyone everybody someone somebody anyone anybody nobody individual chair head star coach judge host guide
    minister partner character candidate native fan other
  group: >-
    country nation state public population audience crowd class staff group university school college museum hospital
    bank court press media generation community couple ministry airline industry library
  plant: tree species
  place: park island site
  work: book film paper study project program programme album series game software website app
  thing: computer printer server soil
  time: time moment
  idea: system world case subject source type

# A name that ends in one of these is no person's, however it begins: "Victoria Station".
heads_of_names: >-
  university college school institute academy museum library hospital company corporation foundation society council
  party band orchestra group church cathedral theatre theater station airport street road avenue square bridge park
  river lake island bay valley county city center centre hotel award prize cup act show

titles: >-
  mr mrs ms miss dr prof professor sir dame lord lady president senator governor mayor judge justice general colonel
  captain major lieutenant sergeant admiral king queen prince princess pope bishop reverend rev minister chancellor

gendered_nouns:
  masculine: >-
    mr sir lord man boy gentleman guy father dad son brother husband uncle nephew grandfather grandson stepfather
    boyfriend widower groom king prince duke earl baron emperor sultan pope monk bishop archbishop priest chairman
    spokesman businessman congressman policeman fisherman
  feminine: >-
    mrs ms miss madam madame dame lady woman girl mother mom mum daughter sister wife aunt niece grandmother
    granddaughter stepmother girlfriend widow bride queen princess duchess countess baroness empress nun actress
    waitress hostess heroine goddess mistress chairwoman spokeswoman businesswoman congresswoman policewoman

# Model-written. Names that are common for both sexes, or better known as places, are left out.
given_names:
  masculine: >-
    aaron abdul abdullah abraham adam adolf adrian ahmad ahmed alan albert alberto alejandro alexander alexei alfonso
    alfred ali allan allen anders andre andreas andrei andrew andy anthony antoine anton antonio archie arnold arthur
    barack barry ben benjamin bernard bert bill billy bob bobby boris brad brandon brett brian bruce bruno bryan carl
    carlo carlos cecil charles charlie christian christopher chuck clarence claude clifford clive colin craig cyril dan
    daniel danny darren dave david dean dennis derek dick diego dmitri dominic don donald doug douglas duncan dylan ed
    eddie edgar edmund eduardo edward edwin emil enrique eric erik ernest ernst ethan eugene evan felix ferdinand
    fernando francesco francis francisco frank franz fred frederick friedrich gabriel gary geoff geoffrey georg george
    gerald gerard gilbert giovanni giuseppe glenn gordon graham greg gregory gustav hans harold harry harvey hassan
    heinrich henri henry herbert herman hiroshi horace howard hugh hugo ian ibrahim igor isaac ivan jack jacob jacques
    jake james jason javier jay jeff jeffrey jeremy jerome jerry jesse jesus jim jimmy joe joel johan johann johannes
    john johnny jon jonathan jorge jose josé josef joseph josh joshua juan julian julius justin karl keith ken kenji
    kenneth kevin kofi kurt kyle larry lars lawrence leo leon leonard leonardo leopold lewis liam lloyd louis luca
    lucas ludwig luigi luis luke malcolm manuel marc marcel marco marcus mario mark martin matt matthew maurice max
    michael michel mick miguel mike mikhail mohamed mohammad mohammed muhammad mustafa napoleon nathan nathaniel neil
    nicholas nick nicolas nigel nikolai noah norman oliver omar oscar otto owen pablo paolo patrick paul pedro percy
    pete peter phil philip philippe phillip pierre rafael rahul raj ralph randy ravi ray raymond reginald ricardo
    richard rick rob robert roberto rodney roger roland ron ronald ross roy rudolf rupert russell ryan saddam samuel
    scott sean sebastian sergei seth simon stanley stefan stephen steve steven stuart ted theodore thomas tim timothy
    todd tom tomas tommy tony travis trevor victor vincent vladimir walter warren wayne wilhelm will william willie
    winston wolfgang yuri yusuf
  feminine: >-
    abby abigail ada adele agatha agnes aisha alexandra alice alicia alison allison amanda amber amelia amina amy ana
    anastasia angela angie anita ann anna anne annette annie audrey barbara beatrice becky bella beth betty beverly
    bianca bonnie brenda bridget brooke camilla carla carmen carol caroline carolyn carrie catherine cathy cecilia
    charlotte cheryl chloe christina christine cindy claire clara clare claudia constance cynthia daisy daphne debbie
    deborah denise diana diane dolores donna dora doris dorothy edith edna eileen elaine eleanor elena elisabeth eliza
    elizabeth ella ellen elsa emily emma erica erin esther ethel eva eve evelyn fanny fatima fiona flora frances
    francesca frida gertrude gina gladys gloria grace greta gwen hannah harriet hazel heather heidi helen helena
    henrietta hilary hilda hillary holly ida ines ingrid irene irina iris isabel isabella isabelle jacqueline jane
    janet janice jasmine jeanne jennifer jenny jessica jessie jill joan joanna joanne johanna josephine joyce judith
    judy julia julie juliet karen kate katherine kathleen kathryn kathy katie katy kimberly laura lauren leah leila
    lena lillian lily linda lindsay lisa liz lois lola lorraine louisa louise lucia lucy lydia mabel madeleine maggie
    margaret margot maria marian marianne marie marilyn marina marjorie marta martha mary matilda maud maureen maya
    megan mei melanie melissa mia michelle mildred miranda miriam molly monica nadia nancy naomi natalia natalie
    natasha nellie nicole nina nora olga olivia pam pamela patricia paula pauline peggy penelope phoebe phyllis polly
    priya rachel rebecca regina rita roberta rosa rose rosemary rosie ruby ruth sabrina sally samantha sandra sara
    sarah sharon sheila shirley simone sofia sonia sophia sophie stella stephanie sue susan susanna suzanne sylvia
    tanya tara tatiana teresa theresa tina ursula valerie vanessa vera veronica victoria violet vivian wendy yoko
    yvonne zoe
