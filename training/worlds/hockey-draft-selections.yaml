tables:
  table 2:
    Pick: id
    Player: {each: [Brett Sorley, Mika Halonen, Pavel Drozd, Tyler Quill, Anders Wik, Cody Marchand, Ilya Berezin, Shane Tolliver, Jonas Ekdal, Luc Fortier, Radek Simek, Owen Pruitt, Matt Kessling, Yuri Savin, Drew Lanigan, Eric Boyle]}
    Round: 1..5
    Position: [Centre, Left Wing, Right Wing, Defence, Goaltender]
    Nationality: [Canada, United States, Sweden, Finland, Russia]
    Drafted by: [Halifax Gulls, Regina Rams, Duluth Freeze, Spokane Timber, Quebec Voyageurs, Albany Comets]
    Junior/Club team: [Brandon Kings, Oshawa Steel, Tampere HC, Laval Titans, Kelowna Jets]
    League: [WHL, OHL, QMJHL, Liiga]
headings:
  Pick: [Overall, "Pick #"]
  Player: [Name, Selection]
  Round: [Draft round, Rnd]
  Position: [Plays, Pos]
  Nationality: [Country, Nat.]
  Drafted by: [Team, Franchise]
  Junior/Club team: [Previous club, From]
questions: |
  who was the first player picked? => show(first(_2))
  who was taken right after pavel drozd? => show(after("Pavel Drozd"))
  which player was drafted just before luc fortier? => show(before("Luc Fortier"))
  who was the last pick? => show(last(_2))
  how many canadians were drafted? => show(_2[nationality == "Canada"], count(_2))
  who was the first goalie selected? => show(first(_2[position == "Goaltender"]))
  who was the last swede chosen? => show(last(_2[nationality == "Sweden"]))
  which team picked tyler quill? => show(_2[player == "Tyler Quill"], drafted_by)
  what position does anders wik play? => show(_2[player == "Anders Wik"], position)
  which position was drafted the most? => show(top(position, count(_2)))
  how many picks did the halifax gulls have? => show(_2[drafted_by == "Halifax Gulls"], count(_2))
  who is the only player from finland? => show(_2[nationality == "Finland"])
  who plays the same position as cody marchand? => show(_2[same(position, "Cody Marchand")])
  other than ilya berezin, which players are russian? => show(_2[player != "Ilya Berezin", nationality == "Russia"])
  how many more centres than goaltenders were taken? => show(_2, excess(count(_2), position == "Centre", position == "Goaltender"))
  who went earlier, owen pruitt or radek simek? => show(bottom(_2[player in ["Owen Pruitt", "Radek Simek"]], pick))
  who was pick number 9? => show(_2[pick == 9])
  in which round was matt kessling drafted? => show(_2[player == "Matt Kessling"], round)
  how many players went in round 2? => show(_2[round == 2], count(_2))
  how many prospects were selected before shane tolliver? => show(_2[above("Shane Tolliver")], count(_2))
  which country produced the most picks? => show(top(nationality, count(_2)))
  how many draftees came out of the ohl? => show(_2[league == "OHL"], count(_2))
  what junior team did drew lanigan come from? => show(_2[player == "Drew Lanigan"], junior_club_team)
  who came from the same club team as eric boyle? => show(_2[same(junior_club_team, "Eric Boyle")])
  how many picks apart were brett sorley and yuri savin? => show(_2, gap(sum(pick), player == "Brett Sorley", player == "Yuri Savin"))
  were more players from the united states or from sweden? => show(top(nationality[nationality in ["United States", "Sweden"]], count(_2)))
  how many players are not from canada? => show(_2[nationality != "Canada"], count(_2))
  who was the next defenceman taken after mika halonen? => show(first(_2[position == "Defence", below("Mika Halonen")]))
  what nationality is the first player on the list? => show(first(_2), nationality)
  which teams had more than 2 selections? => show(drafted_by[count(_2) > 2])
  who did regina take with their first pick? => show(first(_2[drafted_by == "Regina Rams"]))
  how many left or right wings were picked? => show(_2[position in ["Left Wing", "Right Wing"]], count(_2))
  is jonas ekdal a centre? => whether(_2[player == "Jonas Ekdal", position == "Centre"])
  how many countries are represented in the draft? => show(_2, count(nationality))
  name the players picked in the first round => show(_2[round == 1])
  which league supplied the fewest players? => show(bottom(league, count(_2)))
  which team picked after the team that took tyler quill? => show(after("Tyler Quill"), drafted_by)
  how many of the first 10 picks were american? => show(first(_2, 10)[nationality == "United States"], count(_2))
  who was drafted in the same round as anders wik? => show(_2[same(round, "Anders Wik")])
  which canadian played for the oshawa steel? => show(_2[nationality == "Canada", junior_club_team == "Oshawa Steel"])
  what overall number was luc fortier? => show(_2[player == "Luc Fortier"], pick)
  how many selections were made after round 3? => show(_2[round > 3], count(_2))
  did duluth draft any goaltenders? => whether(_2[drafted_by == "Duluth Freeze", position == "Goaltender"])
  tell me the total number of players drafted. => show(_2, count(_2))
  how many goals did pavel drozd score? => lacks("goals")
  who was the first czech player picked? => lacks("czech")
