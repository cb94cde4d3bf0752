tables:
  donations:
    Donor Ref: id D-
    ABO: [O, A, B, AB]
    Rh: [pos, neg]
    Sex: [F, M]
    Age: 17..70
    Weight (kg): 50..125
    Hb (g/dL): 10.5..17.5
    Pulse: 50..105
    BP Sys: 95..175
    BP Dia: 55..105
    Times Given: 1..70
    Times Deferred: 0..6
    Last Gave: 2022-01-01..2025-06-10
    Venue: [Mobile Van, Town Hall Clinic, Workplace Drive, Campus Donor Centre]
    Fainted: [Y, N]
    SMS OptIn: [1, 0]
headings:
  ABO: [blood group, grp]
  Hb (g/dL): [haemoglobin, hgb]
  Pulse: [heart rate, hr_bpm]
  BP Sys: [systolic, sbp]
  BP Dia: [diastolic, dbp]
  Times Given: [lifetime donations, n_don]
  Times Deferred: [deferrals, n_def]
  Venue: [session site, loc]
questions: |
  how many donors are on the list => show(donation, count(donation))
  how many are O negative => show(donation[abo == "O", rh == "neg"], count(donation))
  people per blood type and rhesus => show(donation, count(donation), by(abo), by(rh))
  rarest blood group here => show(bottom(abo, count(donation)))
  who has given the most often => show(top(donation, times_given))
  most times anyone has given => show(donation, max(times_given))
  lifetime donations added up across everybody => show(donation, sum(times_given))
  average haemoglobin for women => show(donation[sex == "F"], mean(hb_g_d_l))
  volunteers with hb below 12.5 => show(donation[hb_g_d_l < 12.5])
  how many passed out => show(donation[fainted], count(donation))
  fainting rate at each venue => show(donation, share(count(donation), fainted), by(venue))
  women under 25 below 60 kg who fainted => show(donation[sex == "F", age < 25, weight_kg < "60 kg", fainted])
  who last gave before 2024 => show(donation[last_gave < 2024])
  how many can we text => show(donation[sms_opt_in], count(donation))
  highest systolic reading => show(donation, max(bp_sys))
  mean diastolic by sex => show(donation, mean(bp_dia), by(sex))
  how many have systolic over 140 and diastolic over 90 => show(donation[bp_sys > 140, bp_dia > 90], count(donation))
  lowest heart rate => show(donation, min(pulse))
  what group is D-1026 => show(donation[donor_ref == "D-1026"], abo)
  when did D-1081 last come in => show(donation[donor_ref == "D-1081"], last_gave)
  how heavy is D-1004 in pounds => show(donation[donor_ref == "D-1004"], convert(weight_kg, "pounds"))
  how many donors use the van => show(donation[venue == "Mobile Van"], count(donation))
  which location has the most people => show(top(venue, count(donation)))
  how many have never been turned away => show(donation[times_deferred == 0], count(donation))
  anyone deferred more often than they've given? => whether(donation[times_deferred > times_given])
  what percent are rhesus positive => show(donation, share(count(donation), rh == "pos"))
  average age at the campus => show(donation[venue == "Campus Donor Centre"], mean(age))
  regulars with 50 or more donations, most first => show(donation[times_given >= 50], desc(times_given))
  AB positive men who accept SMS => show(donation[abo == "AB", rh == "pos", sex == "M", sms_opt_in])
  heaviest donor => show(top(donation, weight_kg))
  how many came in this year => show(donation[last_gave == "this year"], count(donation))
  donors by year of last visit => show(donation, count(donation), by(year(last_gave)))
  are fainters lighter than the rest on average => whether(donation, mean(weight_kg, fainted) < mean(weight_kg, not fainted))
  where do we hold sessions => show(venue)
  men and women at each site => show(donation, count(donation), by(sex), by(venue))
  median pulse of the over 60s => show(donation[age > 60], median(pulse))
  3 youngest at the town hall => show(bottom(donation[venue == "Town Hall Clinic"], age, 3))
  how many have only given once => show(donation[times_given == 1], count(donation))
  total deferrals at workplace drives => show(donation[venue == "Workplace Drive"], sum(times_deferred))
  who has the same blood group as D-1010 => show(donation[same(abo, "D-1010")])
  top giver in each blood group => show(top(donation, times_given), by(abo))
  is D-1099 signed up for texts => whether(donation[donor_ref == "D-1099", sms_opt_in])
  group B or AB, how many individuals => show(donation[abo in ["B", "AB"]], count(donation))
  blood pressure readings for D-1047, both numbers => show(donation[donor_ref == "D-1047"], bp_sys, bp_dia)
  which venue's people have given the most in total => show(top(venue, sum(times_given)))
  each blood group as a percentage of all donors => show(donation, part(count(donation)), by(abo))
  who's gone longest without giving => show(bottom(donation, last_gave))
  pulse above 100, ref and age please => show(donation[pulse > 100], label, age)
  how much higher is men's average hb than women's => show(donation, excess(mean(hb_g_d_l), sex == "M", sex == "F"))
  youngest and oldest age => show(donation, min(age), max(age))
  rh negative people aged 20 to 35 not opted in to sms => show(donation[rh == "neg", between(age, 20, 35), not sms_opt_in])
  avg number of donations per person by sex => show(donation, mean(times_given), by(sex))
  average cholesterol for men => lacks("cholesterol")
  tallest donor => lacks("tallest")
  how many gave plasma => lacks("plasma")
  email for D-1026 => lacks("email")
  why was D-1050 deferred => lacks("why")
  vegetarian women with hb under 12 => lacks("vegetarian")
  highest temperature recorded => lacks("temperature")
  which nurse had the most fainters => lacks("nurse")
