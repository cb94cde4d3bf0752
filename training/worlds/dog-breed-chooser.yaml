tables:
  data:
    breed: {each: [Border Collie, Beagle, Great Dane, Whippet, Cairn Terrier, Pug, Irish Setter, Samoyed, Fox Terrier, Basset Hound, Vizsla, Akita, Cocker Spaniel, Papillon]}
    breed_group: [Herding, Hound, Toy, Working, Sporting]
    origin: [Germany, Scotland, Japan, France, Hungary]
    size: [S, M, L]
    avg_weight_lb: 6..150
    height_in: 8..32
    life_exp_yrs: 7.0..16.0
    coat: [short, long, wiry, curly]
    shedding_lvl: 1..5
    trainability: 1..10
    exercise_min_day: 20..150
    good_w_kids: [1, 0]
    popularity_rank: 1..190
    puppy_price: $500..3500 ?
headings:
  breed_group: [Kennel Group, grp]
  origin: [Country of Origin, ctry]
  avg_weight_lb: [Weight (lb), wt_lb]
  height_in: [Shoulder Height (in), ht_in]
  life_exp_yrs: [Lifespan (years), longevity]
  coat: [Fur Type, coat_typ]
  good_w_kids: [Child Friendly, kids_ok]
  puppy_price: [Typical Cost, pup_usd]
questions: |
  how long do beagles live => show(data[breed == "Beagle"], life_exp_yrs)
  where are vizslas from => show(data[breed == "Vizsla"], origin)
  how heavy does a great dane get => show(data[breed == "Great Dane"], avg_weight_lb)
  samoyed weight in kg => show(data[breed == "Samoyed"], convert(avg_weight_lb, "kg"))
  are pugs good with children => whether(data[breed == "Pug", good_w_kids])
  longest lived dog => show(top(data, life_exp_yrs))
  most popular breed => show(bottom(data, popularity_rank))
  least popular => show(top(data, popularity_rank))
  easiest to train => show(top(data, trainability))
  who sheds the least => show(bottom(data, shedding_lvl))
  laziest dog, needs least exercise => show(bottom(data, exercise_min_day))
  small breeds => show(data[size == "S"])
  all terriers => show(data[contains(breed, "terrier")])
  how many german breeds => show(data[origin == "Germany"], count(data))
  medium sized, kid friendly, short coat => show(data[size == "M", good_w_kids, coat == "short"])
  dogs under 15 kilos => show(data[avg_weight_lb < "15 kg"])
  taller than 60cm => show(data[height_in > "60 cm"])
  what needs more than 90 minutes of walking a day => show(data[exercise_min_day > 90])
  what would an akita pup set me back => show(data[breed == "Akita"], puppy_price)
  cheapest large dog => show(bottom(data[size == "L"], puppy_price))
  whippet or basset, who's taller => show(top(data[breed in ["Whippet", "Basset Hound"]], height_in))
  do collies live longer than setters => whether(data[breed == "Border Collie", life_exp_yrs > of(life_exp_yrs, "Irish Setter")])
  how much heavier is an Akita than a Papillon => show(data, excess(sum(avg_weight_lb), breed == "Akita", breed == "Papillon"))
  height weight lifespan cocker spaniel => show(data[breed == "Cocker Spaniel"], height_in, avg_weight_lb, life_exp_yrs)
  typical lifespan by size => show(data, mean(life_exp_yrs), by(size))
  do small dogs outlive large ones on average => whether(data, mean(life_exp_yrs, size == "S") > mean(life_exp_yrs, size == "L"))
  ten most popular => show(bottom(data, popularity_rank, 10))
  working dogs sorted by trainability, best on top => show(data[breed_group == "Working"], desc(trainability))
  what group is the samoyed in => show(data[breed == "Samoyed"], breed_group)
  which country gave us the most breeds => show(top(origin, count(data)))
  heaviest in each group => show(top(data, avg_weight_lb), by(breed_group))
  I live in a flat. want something under 25 lb with shedding 2 or lower => show(data[avg_weight_lb < "25 lb", shedding_lvl <= 2])
  is there a curly coated toy breed => whether(data[coat == "curly", breed_group == "Toy"])
  breeds without a price => show(data[missing(puppy_price)])
  what kind of fur does a fox terrier have => show(data[breed == "Fox Terrier"], coat)
  not great with kids => show(data[not good_w_kids])
  percent child friendly in each group => show(data, share(count(data), good_w_kids), by(breed_group))
  scottish or french dogs with their size and coat => show(data[origin in ["Scotland", "France"]], label, size, coat)
  more popular than the Beagle => show(data[popularity_rank < of(popularity_rank, "Beagle")])
  same size as a whippet => show(data[same(size, "Whippet")])
  avg puppy cost => show(data, mean(puppy_price))
  how many coat types are there => show(data, count(coat))
  tiniest by weight => show(bottom(data, avg_weight_lb))
  among family friendly dogs below $2000, the 3 that live longest => show(top(data[good_w_kids, puppy_price < 2000], life_exp_yrs, 3))
  groups where the average dog is over 60 pounds => show(breed_group[mean(avg_weight_lb) > "60 pounds"])
  everything you have on the papillon => show(data[breed == "Papillon"], everything)
  does a vizsla need more than 60 mins exercise => whether(data[breed == "Vizsla", exercise_min_day > 60])
  lifespan 12 to 15 years, not long haired => show(data[between(life_exp_yrs, 12, 15), coat != "long"])
  where does the pug rank => show(data[breed == "Pug"], popularity_rank)
  which dogs are tall for their size class => show(data[height_in > peers(mean(height_in), size)])
  tally of breeds by country, most first => show(data, count(data), by(origin), desc(count(data)))
  is the akita japanese => whether(data[breed == "Akita", origin == "Japan"])
  how much do weights vary, std dev => show(data, stdev(avg_weight_lb))
  second tallest breed => show(bottom(top(data, height_in, 2), height_in))
  which barks the most => lacks("barks")
  how long do labradors live => lacks("labradors")
  small dogs that are good with cats => lacks("good with cats")
  beagle litter size => lacks("litter size")
  common health problems in pugs => lacks("health problems")
  fastest hound => lacks("fastest")
