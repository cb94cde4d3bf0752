tables:
  users:
    user_id: id
    username: {each: [quietfox, marlo88, tinkerjo, bluewren, oskar_k, pixelpam, nightjar, rustynail, amberlee, zed42]}
    country: [Canada, India, Poland, Kenya]
    reputation: 0..5000
    joined: 2018-01-01..2025-01-01
    is_moderator: [Y, N]
  boards:
    board_id: id
    name: {each: [Hardware, Announcements, Off Topic, Networking, Marketplace]}
    num_subscribers: 40..9000
  threads:
    thread_id: id
    title: {each: [Router keeps dropping, Best budget keyboard, Welcome aboard, Fan noise help, Selling old monitor, Cable advice, Backup help, Weekend plans, Rule changes, Best cheap switch, Desk photos, Dead pixel]}
    board_id: -> boards
    user_id: -> users
    views: 10..20000
    created: 2022-01-01..2025-06-01
  messages:
    rows: 34
    message_id: id
    sender_user_id: -> users
    recipient_user_id: -> users
    sent_on: 2023-01-01..2025-06-10
    word_count: 3..400
    folder: [inbox, archive, spam]
headings:
  reputation: [karma, rep]
  views: [hits, n_views]
  joined: [signup date, reg_dt]
  word_count: [length in words, wc]
questions: |
  Give me the usernames and countries of all moderators. => show(user[is_moderator], username, country)
  For users who moderate, what is their username and country? => show(user[is_moderator], username, country)
  Which board has the most subscribers? => show(top(board, num_subscribers))
  Find the board with the highest subscriber count. => show(top(board, num_subscribers))
  Which board has the most threads, and how many subscribers does it have? => show(top(board, count(thread)), label, num_subscribers)
  How many subscribers does the Hardware board have? => show(board[name == "Hardware"], num_subscribers)
  How many threads does the Hardware board have? => show(thread[name == "Hardware"], count(thread))
  Count the topics posted under board 'hardware'. => show(thread[name == "Hardware"], count(thread))
  Show the title of each thread, the username of its author and the name of its board. => show(thread, title, username, name)
  Which users have never started a thread? => show(user[not thread])
  List members without any threads. => show(user[not thread])
  How many users have not received a message? => show(user[not ~recipient_user], count(user))
  Find the number of accounts to which nobody has sent a message. => show(user[not ~recipient_user], count(user))
  Return the username and reputation of the user who sent the most messages. => show(top(user, count(~sender_user)), username, reputation)
  Who is the top sender of messages? I need username and karma. => show(top(user, count(~sender_user)), username, reputation)
  Which users received at least 4 messages? => show(user[count(~recipient_user) >= 4])
  What is the average word count of messages sent by nightjar? => show(message[sender_user("nightjar")], mean(word_count))
  On average, how many words long are the messages from nightjar? => show(message[sender_user("nightjar")], mean(word_count))
  List the ids and dates of the messages received by bluewren, latest first. => show(message[recipient_user("bluewren")], message_id, sent_on, desc(sent_on))
  Who has sent a message to pixelpam? => show(sender_user.of(message[recipient_user("pixelpam")]))
  Count messages sent to users from Kenya. => show(message[recipient_user(user[country == "Kenya"])], count(message))
  For each recipient, how many messages are in the spam folder? => show(message[folder == "spam"], count(message), by(recipient_user))
  Find the titles of threads containing the word "help". => show(thread[contains(title, "help")], title)
  Which thread titles include help? => show(thread[contains(title, "help")], title)
  What are the titles and views of the 5 most viewed threads? => show(top(thread, views, 5), title, views)
  Show the five most read discussions with title and number of views. => show(top(thread, views, 5), title, views)
  Which users started threads in both Networking and Marketplace? => show(user[name == "Networking", also(name == "Marketplace")])
  List usernames of people who posted in either Off Topic or Announcements. => show(user[name in ["Off Topic", "Announcements"]], username)
  Give the total and average views per board. => show(thread, sum(views), mean(views), by(board))
  For every board, sum the views of its threads and give their average as well. => show(thread, sum(views), mean(views), by(board))
  Which country has the fewest users? => show(bottom(country, count(user)))
  Show the countries with more than 2 users and how many users each has. => show(country[count(user) > 2], label, count(user))
  Which users have a reputation above the average? => show(user[reputation > mean(reputation)])
  Who has more reputation points than the average member? => show(user[reputation > mean(reputation)])
  List the users who joined before tinkerjo did. => show(user[joined < of(joined, "tinkerjo")])
  What are the titles of the threads by the user with the highest reputation? => show(thread[top(user, reputation)], title)
  How many different users have created threads? => show(thread, count(user_id))
  Count the distinct thread authors. => show(thread, count(user_id))
  Sort the usernames by joining date. => show(user, username, asc(joined))
  Which boards have no thread by a user from India? => show(board[not thread[country == "India"]])
  What are the unique countries of users who are not moderators? => show(user[not is_moderator], country, distinct)
  Find the id and folder of the longest message. => show(top(message, word_count), message_id, folder)
  How many messages were sent in each year? => show(message, count(message), by(year(sent_on)))
  Show titles of threads created since 2024 with fewer than 5000 views. => show(thread[created >= 2024, views < 5000], title)
  Among threads created in 2024 or later, which have views below 5000? Titles only. => show(thread[created >= 2024, views < 5000], title)
  Which countries have both moderators and non-moderators? => show(country[is_moderator, also(not is_moderator)])
  What is the country of the user who started "Desk photos"? => show(user[title == "Desk photos"], country)
  Give the id and username of users with exactly one thread. => show(user[count(thread) == 1], user_id, username)
  Did zed42 ever send a message to marlo88? => whether(message[sender_user("zed42"), recipient_user("marlo88")])
  Return the largest and smallest reputation among Polish users. => show(user[country == "Poland"], max(reputation), min(reputation))
  How many messages are outside the inbox folder? => show(message[folder != "inbox"], count(message))
  Who received the shortest message? => show(recipient_user.of(bottom(message, word_count)))
  Which users from Canada have been banned? => lacks("banned")
  Show the title and number of upvotes of each thread. => lacks("upvotes")
  Which users sent messages but received none? => show(user[~sender_user, not ~recipient_user])
  Find those who are the sender of some message and the recipient of none. => show(user[~sender_user, not ~recipient_user])
  List board names by descending number of subscribers. => show(board, name, desc(num_subscribers))
  Name the boards, most followed first. => show(board, name, desc(num_subscribers))
  Which boards have over 20000 views in total? => show(board[sum(views) > 20000])
  Show the boards whose threads add up to more than 20000 views. => show(board[sum(views) > 20000])
