tables:
  engagement:
    rows: 60
    post_ref: id P-
    published: 2024-01-01..2025-06-15 time
    network: [insta, fb, linkedin, tiktok]
    media_type: [short_video, photo, carousel, text_only]
    theme: [Product_Launch, Behind_Scenes, Giveaway, Customer_Story]
    reach_organic: 200..30000
    reach_paid: 0..50000
    likes: 0..2000
    comments: 0..200
    shares: 0..300
    saves: 0..150
    net_follows: -40..120
    boost_spend: $0.00..400.00 ?
    pinned: [Y, N]
headings:
  published: [Publish Time, pub_ts]
  network: [Platform, ntwk]
  media_type: [Format, fmt]
  theme: [Content Pillar, topic]
  likes: [Reactions, n_likes]
  shares: [Reposts, n_shr]
  net_follows: [Follower Change, foll_chg]
  boost_spend: [Ad Spend, promo_amt]
questions: |
  how many posts did we put out => show(engagement, count(engagement))
  our most liked post => show(top(engagement, likes))
  most likes we ever got on a photo => show(engagement[media_type == "photo"], max(likes))
  which one got people commenting the most => show(top(engagement, comments))
  how many clips on tiktok => show(engagement[media_type == "short_video", network == "tiktok"], count(engagement))
  updates that lost us followers => show(engagement[net_follows < 0])
  which post cost us the most followers => show(bottom(engagement, net_follows))
  followers gained per platform => show(engagement, sum(net_follows), by(network))
  what did we spend promoting on facebook => show(engagement[network == "fb"], sum(boost_spend))
  where do we post most => show(top(network, count(engagement)))
  average unpaid reach on instagram => show(engagement[network == "insta"], mean(reach_organic))
  how many times were giveaways shared => show(engagement[theme == "Giveaway"], sum(shares))
  how many times did we post last month => show(engagement[published == "last month"], count(engagement))
  5 most bookmarked => show(top(engagement, saves, 5))
  what's pinned => show(engagement[pinned])
  counts by platform and format => show(engagement, count(engagement), by(network), by(media_type))
  which format gets the most likes on average => show(top(media_type, mean(likes)))
  best hour to post going by average comments => show(top(hour(published), mean(comments)))
  when did P-1021 go live => show(engagement[post_ref == "P-1021"], published)
  organic and paid reach combined, grand total => show(engagement, sum(reach_organic + reach_paid))
  content that reached more people organically than through ads => show(engagement[reach_organic > reach_paid])
  linkedin carousels in 2025 with over 500 likes => show(engagement[network == "linkedin", media_type == "carousel", published == 2025, likes > 500])
  biggest amount put behind one post => show(engagement, max(boost_spend))
  monthly promo spend => show(engagement, sum(boost_spend), by(year_month(published)))
  what topics do we cover => show(theme)
  latest behind the scenes piece => show(top(engagement[theme == "Behind_Scenes"], published))
  did anything get zero comments => whether(engagement[comments == 0])
  what percentage of our output is video => show(engagement, share(count(engagement), media_type == "short_video"))
  most reshared item on each channel => show(top(engagement, shares), by(network))
  likes, comments and shares for P-1008 => show(engagement[post_ref == "P-1008"], likes, comments, shares)
  do photos get more likes than videos on average => whether(engagement, mean(likes, media_type == "photo") > mean(likes, media_type == "short_video"))
  ones where spend is left empty => show(engagement[missing(boost_spend)])
  3 biggest flops by organic reach => show(bottom(engagement, reach_organic, 3))
  how many launch announcements in 2024 => show(engagement[theme == "Product_Launch", published == 2024], count(engagement))
  median saves for customer stories => show(engagement[theme == "Customer_Story"], median(saves))
  themes ranked by total comments => show(engagement, sum(comments), by(theme), desc(sum(comments)))
  how many posts do we average a month => show(engagement, per(mean(count(engagement)), year_month(published)))
  weekend text posts => show(engagement[published == "weekend", media_type == "text_only"])
  platforms where we spent over $2500 => show(network[sum(boost_spend) > 2500])
  how many people did our ads reach this year => show(engagement[published == "this year"], sum(reach_paid))
  when did we last post on linkedin => show(engagement[network == "linkedin"], max(published))
  how many did better than average for likes => show(engagement[likes > mean(likes)], count(engagement))
  unpinned insta giveaways that gained followers => show(engagement[not pinned, network == "insta", theme == "Giveaway", net_follows > 0])
  each network's slice of the ad budget spent => show(engagement, part(sum(boost_spend)), by(network))
  which platform was P-1044 on => show(engagement[post_ref == "P-1044"], network)
  change in total likes from Q1 2024 to Q1 2025 => show(engagement, rise(sum(likes), published == "Q1 2024", published == "Q1 2025"))
  tiktoks sorted by most saved => show(engagement[network == "tiktok"], desc(saves))
  which day of the week do we publish least => show(bottom(weekday(published), count(engagement)))
  record follower gain from one post => show(engagement, max(net_follows))
  fb or insta posts shared at least 200 times => show(engagement[network in ["fb", "insta"], shares >= 200])
  tell me everything about our first ever post => show(bottom(engagement, published), everything)
  what kind of content is most common on facebook => show(top(media_type[network == "fb"], count(engagement)))
  which hashtag works best => lacks("hashtag")
  average watch time of videos => lacks("watch time")
  how many youtube posts => lacks("youtube")
  link clicks by platform => lacks("link clicks")
  sales from giveaways => lacks("sales")
  how many negative comments on tiktok => lacks("negative")
  who wrote P-1010 => lacks("wrote")
  most disliked photo => lacks("disliked")
