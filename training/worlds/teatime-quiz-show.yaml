tables:
  players:
    player_id: id
    name: {each: [Alma Rudge, Bram Teller, Cora Nwosu, Des Pickard, Elif Marsh, Fergus Doyle, Gwen Astley, Hari Bloom, Ivy Crane, Jude Lomax]}
    job: [Taxi driver, Librarian, Secondary teacher, Pub landlord]
    region: [Wales, Scotland, N_Ireland, Greater_London]
    age: 18..79
    marital: [Single, Married, Divorced]
  gamelog:
    rows: 160
    player_id: -> players
    ep_no: 1..60
    aired: 2022-01-03..2025-06-13
    host: [Sandy Orrell, Vic Amadi]
    specialist_subj: [Ancient_History, Pop_Music, Nat_Science, World_Geography]
    n_right: 3..34
    n_wrong: 0..14
    n_pass: 0..8
    buzz_secs: 0.4..3.5
    wager_net: -3000..4000
    cash_won: $0..18000
    jackpot: [0, 0, 1]
headings:
  job: [occupation, occ]
  host: [presenter, mc]
  specialist_subj: [chosen topic, subj]
  n_right: [correct answers, corr]
  n_wrong: [incorrect, incorr]
  cash_won: [winnings, prize_amt]
questions: |
  how many contestants have been on => show(player, count(player))
  how many episodes are there => show(gamelog, count(ep_no))
  who has won the most money overall => show(top(player, sum(cash_won)))
  biggest payout in one game => show(gamelog, max(cash_won))
  how many times has Alma appeared => show(gamelog[name == "Alma Rudge"], count(gamelog))
  what has Bram taken home altogether => show(gamelog[name == "Bram Teller"], sum(cash_won))
  who was on episode 12 => show(player[ep_no == 12])
  when was episode 30 shown => show(gamelog[ep_no == 30], aired)
  who's quickest on the buzzer on average => show(bottom(player, mean(buzz_secs)))
  fastest reaction time => show(gamelog, min(buzz_secs))
  most correct answers in a game => show(gamelog, max(n_right))
  who has made the most mistakes in total => show(top(player, sum(n_wrong)))
  how many questions did Cora skip => show(gamelog[name == "Cora Nwosu"], sum(n_pass))
  how often did someone lose money on the wager => show(gamelog[wager_net < 0], count(gamelog))
  worst loss on a bet => show(gamelog, min(wager_net))
  who's down on their wagers overall => show(player[sum(wager_net) < 0])
  jackpots per year => show(gamelog[jackpot], count(gamelog), by(year(aired)))
  who has never hit the jackpot => show(player[not gamelog[jackpot]])
  most popular specialist round => show(top(specialist_subj, count(gamelog)))
  average right answers on history => show(gamelog[specialist_subj == "Ancient_History"], mean(n_right))
  how much did the show give away in 2024 => show(gamelog[aired == 2024], sum(cash_won))
  games fronted by Vic => show(gamelog[host == "Vic Amadi"])
  average winnings under each presenter => show(gamelog, mean(cash_won), by(host))
  single Welsh players under 40 => show(player[marital == "Single", region == "Wales", age < 40])
  how many cabbies => show(player[job == "Taxi driver"], count(player))
  which line of work earns the most on the show => show(top(job, sum(cash_won)))
  quizzers by region and marital status => show(player, count(player), by(region), by(marital))
  how old is Des => show(player[name == "Des Pickard"], age)
  youngest jackpot winner => show(bottom(player[gamelog[jackpot]], age))
  science games in 2023 with no passes and over 25 right => show(gamelog[specialist_subj == "Nat_Science", aired == 2023, n_pass == 0, n_right > 25])
  what percent of appearances end in a jackpot => show(gamelog, share(count(gamelog), jackpot))
  do librarians get more right than teachers on average => whether(gamelog, mean(n_right, job == "Librarian") > mean(n_right, job == "Secondary teacher"))
  when was Elif first on => show(gamelog[name == "Elif Marsh"], min(aired))
  top 5 earners with amounts => show(top(player, sum(cash_won), 5), sum(cash_won))
  which topics has Fergus picked => show(specialist_subj[name == "Fergus Doyle"])
  regulars with more than 15 appearances => show(player[count(gamelog) > 15])
  which episode paid out most => show(top(ep_no, sum(cash_won)))
  right and wrong totals for each contestant => show(gamelog, sum(n_right), sum(n_wrong), by(player))
  Londoners, first name is fine => show(player[region == "Greater_London"])
  did Gwen ever win over $15,000 => whether(gamelog[name == "Gwen Astley", cash_won > 15000])
  games with more wrong than right => show(gamelog[n_wrong > n_right])
  monthly prize money this year => show(gamelog[aired == "this year"], sum(cash_won), by(year_month(aired)))
  average age of divorced entrants => show(player[marital == "Divorced"], mean(age))
  who's won more, Hari or Ivy => show(top(player[name in ["Hari Bloom", "Ivy Crane"]], sum(cash_won)))
  average appearances per person => show(player, per(mean(count(gamelog)), player))
  who has done both pop and geography => show(player[specialist_subj == "Pop_Music", also(specialist_subj == "World_Geography")])
  who presents it => show(host)
  median prize for Scots => show(gamelog[region == "Scotland"], median(cash_won))
  what's Jude's day job => show(player[name == "Jude Lomax"], job)
  latest episode number => show(gamelog, max(ep_no))
  top earner in each region => show(top(player, sum(cash_won)), by(region))
  how many episodes did Sandy present in 2023 => show(gamelog[host == "Sandy Orrell", aired == 2023], count(ep_no))
  how many women hit the jackpot => lacks("women")
  audience for episode 20 => lacks("audience")
  average score on sport => lacks("sport")
  what's Alma's salary => lacks("salary")
  which question was missed most => lacks("which question")
  married players with children => lacks("children")
  lifelines used by Bram => lacks("lifelines")
  winnings of the doctors => lacks("doctors")
