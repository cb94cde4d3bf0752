tables:
  top500:
    rows: 60
    Channel: {each: [PixelMoth, GrannyFrags, LoFiLuka, ChefZuzu, NoScopeNed, TinyAnvil, MiraPlays, DuskRadio, CoachBram, YarnGoblin, SpeedyOtter, KikoDraws, RetroRae, BigMapMax]}
    Rank: 1..500
    Prev Rank: 1..500 ?
    Category: [Just_Chatting, Gaming_Streamers, Music_Live, Food_Drink, Arts_Crafts]
    Lang: [EN, ES, DE, FR]
    Followers: 20000..9000000
    Follower Change: -40000..200000
    Avg Viewers: 300..40000
    Peak Viewers: 40000..600000
    Hours Streamed: 20..500
    Hours Watched: 50000..9000000
    Paid Subs: 100..70000
    Partnered: [yes, no]
    Mature: [Y, N]
    Created: 2012-01-01..2023-12-31
headings:
  Rank: [Position, pos]
  Prev Rank: [Last Position, rank_prev]
  Lang: [Language, lng]
  Follower Change: [Followers Gained, fol_delta]
  Avg Viewers: [Average Audience, avgviewers]
  Peak Viewers: [Max Concurrent, peakviewers]
  Hours Streamed: [Airtime (h), hrs_live]
  Hours Watched: [Watch Time (h), hrs_watched]
  Paid Subs: [Subscribers, subs]
  Created: [Joined, created_at]
questions: |
  how many streamers are in the list => show(top_500, count(top_500))
  who's highest on the leaderboard => show(bottom(top_500, rank))
  who lost followers => show(top_500[follower_change < 0])
  biggest drop in followers, just the number => show(top_500, min(follower_change))
  who grew the most => show(top(top_500, follower_change))
  record audience at any one moment => show(top_500, max(peak_viewers))
  who spends the most time on air => show(top(top_500, hours_streamed))
  how much does PixelMoth earn => lacks("earn")
  how many people usually tune in to ChefZuzu => show(top_500[channel == "ChefZuzu"], avg_viewers)
  spanish gaming partners with over 1 million followers => show(top_500[lang == "ES", category == "Gaming_Streamers", partnered, followers > 1000000])
  creators per language and category => show(top_500, count(top_500), by(lang), by(category))
  who climbed since the previous ranking => show(top_500[rank < prev_rank])
  the ten best ranked => show(bottom(top_500, rank, 10))
  when did RetroRae sign up => show(top_500[channel == "RetroRae"], created)
  oldest account => show(bottom(top_500, created))
  how old is MiraPlays's owner => lacks("owner")
  total watch time for music => show(top_500[category == "Music_Live"], sum(hours_watched))
  which genre has the most paying subscribers altogether => show(top(category, sum(paid_subs)))
  is YarnGoblin a partner => whether(top_500[channel == "YarnGoblin", partnered])
  how many are flagged for adults => show(top_500[mature], count(top_500))
  german broadcasters by following, largest first => show(top_500[lang == "DE"], desc(followers))
  female streamers in the top 50 => lacks("female")
  new entries with no previous rank => show(top_500[missing(prev_rank)])
  where does DuskRadio stand now and where was it before => show(top_500[channel == "DuskRadio"], rank, prev_rank)
  most followed in each language => show(top(top_500, followers), by(lang))
  mean airtime of partners vs non partners => show(top_500, mean(hours_streamed), by(partnered))
  what percent broadcast in English => show(top_500, share(count(top_500), lang == "EN"))
  accounts opened in 2020 => show(top_500[created == 2020])
  how many sports channels => lacks("sports")
  best position held by a food creator => show(top_500[category == "Food_Drink"], min(rank))
  5 most watched by hours, with the hours => show(top(top_500, hours_watched, 5), label, hours_watched)
  who has more fans following than CoachBram => show(top_500[followers > of(followers, "CoachBram")])
  what does TinyAnvil stream => show(top_500[channel == "TinyAnvil"], category)
  net follower gain across chatting channels => show(top_500[category == "Just_Chatting"], sum(follower_change))
  chat messages per hour for NoScopeNed => lacks("chat messages")
  least common language => show(bottom(lang, count(top_500)))
  subs as a percent of followers for each one => show(top_500, label, percent(paid_subs, followers))
  french, not mature, under 100 hours live => show(top_500[lang == "FR", not mature, hours_streamed < 100])
  any crafts people ranked 20 or better => whether(top_500[category == "Arts_Crafts", rank <= 20])
  signups by year => show(top_500, count(top_500), by(year(created)))
  which country is KikoDraws based in => lacks("country")
  who peaked higher, SpeedyOtter or BigMapMax => show(top(top_500[channel in ["SpeedyOtter", "BigMapMax"]], peak_viewers))
  median following => show(top_500, median(followers))
  everything you have on LoFiLuka => show(top_500[channel == "LoFiLuka"], everything)
  number of partners who shed followers => show(top_500[partnered, follower_change < 0], count(top_500))
  who jumped the most places => show(top(top_500, prev_rank - rank))
  categories on the list => show(category)
  banned gaming accounts => lacks("banned")
  each category's share of watch time => show(top_500, part(sum(hours_watched)), by(category))
  smallest typical audience, who is it => show(bottom(top_500, avg_viewers))
  ranks 100 to 200 => show(top_500[between(rank, 100, 200)])
  how many people pay for GrannyFrags => show(top_500[channel == "GrannyFrags"], paid_subs)
  who streams more hours than average => show(top_500[hours_streamed > mean(hours_streamed)])
  combined subs of the 3 most followed => show(top(top_500, followers, 3), sum(paid_subs))
  donations by category => lacks("donations")
  who else is in MiraPlays's category => show(top_500[same(category, "MiraPlays")])
  languages with at least 4 creators => show(lang[count(top_500) >= 4])
  non english gamers => show(top_500[lang != "EN", category == "Gaming_Streamers"])
  handles starting with D => show(top_500[starts_with(channel, "D")])
  newest partner => show(top(top_500[partnered], created))
