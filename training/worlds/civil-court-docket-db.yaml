tables:
  Party:
    PartyID: id
    PartyName: {each: [Norcott Builders, Ida Fenwick, Salter Bank, Milo Grant, Avon Water, Rhea Dunn, Crest Motors, Tariq Noor, Opal Travel]}
    PartyType: [individual, company, public body]
    State: [OH, TX, NY]
  Judge:
    JudgeID: id
    JudgeName: {each: [Helen Amory, Victor Osei, Ruth Calder, Ian Prewitt, Lucia Baro]}
    YearAppointed: 1995..2022
  Lawsuit:
    rows: 26
    DocketNo: id CV-
    PlaintiffPartyID: -> Party
    DefendantPartyID: -> Party
    JudgeID: -> Judge
    Subject: [contract, negligence, defamation, debt]
    Damages: 1000..250000
  Hearing:
    rows: 38
    HearingID: id
    DocketNo: -> Lawsuit
    HearingDate: 2023-01-01..2025-06-01
    Courtroom: [North, South, Annex]
    DurationHours: 1..7
headings:
  Subject: [CauseOfAction, Subj]
  Damages: [AmountSought, DmgAmt]
  Courtroom: [Room, CtRm]
  DurationHours: [Length (hours), DurHrs]
questions: |
  How many lawsuits are about debt? => show(lawsuit[subject == "debt"], count(lawsuit))
  Count the cases with subject "debt". => show(lawsuit[subject == "debt"], count(lawsuit))
  List the docket number, plaintiff and defendant of each lawsuit. => show(lawsuit, lawsuit.docket_no, plaintiff_party, defendant_party)
  For all cases, show the docket no, who is suing and who is being sued. => show(lawsuit, lawsuit.docket_no, plaintiff_party, defendant_party)
  Which party has been sued most often? Give the name and type. => show(top(party, count(~defendant_party)), party_name, party_type)
  Return the name and party type of the most frequent defendant. => show(top(party, count(~defendant_party)), party_name, party_type)
  Which party has brought the most lawsuits? => show(top(party, count(~plaintiff_party)))
  Who is the plaintiff in the largest number of cases? => show(top(party, count(~plaintiff_party)))
  Find the names of parties that have never been a defendant. => show(party[not ~defendant_party], party_name)
  Who has never been sued? Names only. => show(party[not ~defendant_party], party_name)
  Who did Ida Fenwick sue? => show(defendant_party.of(lawsuit[plaintiff_party("Ida Fenwick")]))
  Show the defendants of the lawsuits whose plaintiff is Ida Fenwick. => show(defendant_party.of(lawsuit[plaintiff_party("Ida Fenwick")]))
  Who sued Salter Bank? => show(plaintiff_party.of(lawsuit[defendant_party("Salter Bank")]))
  What are the total damages in suits against Crest Motors? => show(lawsuit[defendant_party("Crest Motors")], sum(damages))
  Count the lawsuits brought by an individual against a company. => show(lawsuit[plaintiff_party(party[party_type == "individual"]), defendant_party(party[party_type == "company"])], count(lawsuit))
  Which judges have a case with a defendant from Texas? => show(judge[lawsuit[defendant_party(party[state == "TX"])]])
  Show each judge's name and number of lawsuits. => show(judge, judge_name, count(lawsuit))
  List the names of judges and how many cases each has. => show(judge, judge_name, count(lawsuit))
  Which judge has held the most hearings? Give the name and the year appointed. => show(top(judge, count(hearing)), judge_name, year_appointed)
  List the docket numbers of lawsuits without a hearing. => show(lawsuit[not hearing], lawsuit.docket_no)
  Which cases have not been heard yet? Give their docket numbers. => show(lawsuit[not hearing], lawsuit.docket_no)
  Find the subject and damages of lawsuits with at least 3 hearings. => show(lawsuit[count(hearing) >= 3], subject, damages)
  Which judges handle both contract and negligence cases? => show(judge[subject == "contract", also(subject == "negligence")])
  Find judges with a lawsuit on contract and another on negligence. => show(judge[subject == "contract", also(subject == "negligence")])
  What are the distinct courtrooms used by Ruth Calder? => show(hearing[judge_name == "Ruth Calder"], courtroom, distinct)
  For each courtroom, give the number of hearings and the total duration. => show(hearing, count(hearing), sum(duration_hours), by(courtroom))
  How many hearings took place in each room, and for how many hours in all? => show(hearing, count(hearing), sum(duration_hours), by(courtroom))
  What is the name of the judge on the lawsuit with the highest damages? => show(top(lawsuit, damages), judge_name)
  Which state is the plaintiff of the lawsuit with the lowest damages from? => show(plaintiff_party.of(bottom(lawsuit, damages)), state)
  List judge names in order of appointment, earliest first. => show(judge, judge_name, asc(year_appointed))
  Sort the names of the judges by year appointed ascending. => show(judge, judge_name, asc(year_appointed))
  Who was appointed after Victor Osei? => show(judge[year_appointed > of(year_appointed, "Victor Osei")])
  Which subjects have average damages above 100000? => show(subject[mean(damages) > 100000])
  Show the subjects for which the mean of damages exceeds 100000. => show(subject[mean(damages) > 100000])
  How many different plaintiffs and how many different defendants are there? => show(lawsuit, count(plaintiff_party), count(defendant_party))
  Which parties have been both plaintiff and defendant? => show(party[~plaintiff_party, ~defendant_party])
  Give the ids of parties that are plaintiff in more than 2 lawsuits. => show(party[count(~plaintiff_party) > 2], party_id)
  Show the date and courtroom of the hearings in defamation cases, latest first. => show(hearing[subject == "defamation"], hearing_date, courtroom, desc(hearing_date))
  Which judges never sat in the Annex? => show(judge[not hearing[courtroom == "Annex"]])
  List the judges with no hearing in courtroom Annex. => show(judge[not hearing[courtroom == "Annex"]])
  What is the commonest subject among the cases of Helen Amory? => show(top(subject[judge_name == "Helen Amory"], count(lawsuit)))
  How many parties of each type are from OH or NY? => show(party[state in ["OH", "NY"]], count(party), by(party_type))
  Find the docket numbers of lawsuits that seek more than every debt lawsuit. => show(lawsuit[damages > max(damages, subject == "debt")], lawsuit.docket_no)
  Return the subjects of the lawsuits assigned to the most recently appointed judge. => show(lawsuit[top(judge, year_appointed)], subject)
  How many hearings in 2024 lasted longer than 4 hours? => show(hearing[hearing_date == 2024, duration_hours > 4], count(hearing))
  Count 2024 hearings with a duration over 4 hours. => show(hearing[hearing_date == 2024, duration_hours > 4], count(hearing))
  What was the verdict in the cases against Avon Water? => lacks("verdict")
  How many negligence lawsuits were appealed? => lacks("appealed")
  Show the name and state of parties that are not individuals. => show(party[party_type != "individual"], party_name, state)
  Apart from individuals, what are the parties' names and states? => show(party[party_type != "individual"], party_name, state)
  What is the date of the first hearing of each lawsuit? => show(hearing, min(hearing_date), by(lawsuit))
  List the three lawsuits with the largest damages, with docket number and damages. => show(top(lawsuit, damages, 3), lawsuit.docket_no, damages)
  How long does a hearing last on average? => show(hearing, mean(duration_hours))
  Find the mean hearing duration. => show(hearing, mean(duration_hours))
  Which state has the most parties? => show(top(state, count(party)))
  Give the most common state of the litigants. => show(top(state, count(party)))
  Show the parties with a name beginning with "A". => show(party[starts_with(party_name, "A")])
  How many judges are there? => show(judge, count(judge))
  Count the judges on the bench. => show(judge, count(judge))
  Which judges were appointed before 2005? => show(judge[year_appointed < 2005])
