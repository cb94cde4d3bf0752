tables:
  naloxone:
    rows: 60
    Incident No: id OD-
    Dispatch Time: 2023-01-01..2025-06-15 time
    Neighbourhood: [Mill Flats, Downtown Core, Point Ellery, West Commons, Railyard]
    Location Type: [Private Residence, Street/Sidewalk, Emergency Shelter, Public Washroom, Motor Vehicle]
    Pt Gender: [M, F]
    Pt Age: 16..74 ?
    Suspected Drug: [FENTANYL, HEROIN, METHAMPHETAMINE, RX_OPIOID, COCAINE]
    Doses EMS: 0..4
    Doses Bystander: 0..3
    Response Min: 2.0..22.0
    Scene Min: 8..65
    GCS Initial: 3..12
    GCS Final: 3..15
    CPR: [Y, N, N]
    Police Attended: [Y, N]
    Repeat Pt: [Y, N]
    Disposition: [Transported_ED, Refused_Transport, Died_On_Scene]
    Unit: [Medic 4, Medic 9, Engine 12, Rescue 2]
headings:
  Neighbourhood: [District, NBHD]
  Location Type: [Place, LOC_TYP]
  Pt Gender: [Sex, PT_SEX]
  Pt Age: [Patient Age, AGE_YRS]
  Suspected Drug: [Substance, SUBST]
  Response Min: [Response Time (min), RESP_MINS]
  Scene Min: [Time on Scene (min), ONSCENE_MINS]
  Disposition: [Outcome, DISPO]
  Unit: [Crew, UNIT_CD]
questions: |
  how many overdoses are in here => show(naloxone, count(naloxone))
  call-outs by part of town => show(naloxone, count(naloxone), by(neighbourhood))
  how fast do we get there on average => show(naloxone, mean(response_min))
  slowest arrival time => show(naloxone, max(response_min))
  which call took longest to reach => show(top(naloxone, response_min))
  how many people died => show(naloxone[disposition == "Died_On_Scene"], count(naloxone))
  fentanyl cases in 2024 => show(naloxone[suspected_drug == "FENTANYL", dispatch_time == 2024])
  total shots given by paramedics => show(naloxone, sum(doses_ems))
  how many doses did passers-by give => show(naloxone, sum(doses_bystander))
  how many times had a bystander already given a dose => show(naloxone[doses_bystander > 0], count(naloxone))
  men vs women for each substance, counts => show(naloxone, count(naloxone), by(pt_gender), by(suspected_drug))
  what drug comes up most => show(top(suspected_drug, count(naloxone)))
  average age of meth patients => show(naloxone[suspected_drug == "METHAMPHETAMINE"], mean(pt_age))
  busiest crew => show(top(unit, count(naloxone)))
  women under 30 at a shelter who refused transport => show(naloxone[pt_gender == "F", pt_age < 30, location_type == "Emergency Shelter", disposition == "Refused_Transport"])
  what percent needed chest compressions => show(naloxone, share(count(naloxone), cpr))
  how often did the cops show up downtown => show(naloxone[police_attended, neighbourhood == "Downtown Core"], count(naloxone))
  what hour do we get the most calls => show(top(hour(dispatch_time), count(naloxone)))
  monthly tally this year => show(naloxone[dispatch_time == "this year"], count(naloxone), by(year_month(dispatch_time)))
  how long does Medic 9 usually stay at the scene => show(naloxone[unit == "Medic 9"], mean(scene_min))
  youngest victim's age => show(naloxone, min(pt_age))
  incidents where age is unknown => show(naloxone[missing(pt_age)])
  how did OD-1021 end => show(naloxone[incident_no == "OD-1021"], disposition)
  how many happened in someone's residence => show(naloxone[location_type == "Private Residence"], count(naloxone))
  any deaths in a washroom? => whether(naloxone[disposition == "Died_On_Scene", location_type == "Public Washroom"])
  number of repeat patients taken to the ED => show(naloxone[repeat_pt, disposition == "Transported_ED"], count(naloxone))
  average coma score on arrival and at the end => show(naloxone, mean(gcs_initial), mean(gcs_final))
  runs where the GCS ended lower than it began => show(naloxone[gcs_final < gcs_initial])
  three districts with the most ODs, with the counts => show(top(neighbourhood, count(naloxone), 3), label, count(naloxone))
  when was the latest heroin call => show(naloxone[suspected_drug == "HEROIN"], max(dispatch_time))
  weekend emergencies in Railyard => show(naloxone[dispatch_time == "weekend", neighbourhood == "Railyard"])
  death rate by drug => show(naloxone, share(count(naloxone), disposition == "Died_On_Scene"), by(suspected_drug))
  which unit is quickest to respond on average => show(bottom(unit, mean(response_min)))
  how many took more than 10 minutes to get to => show(naloxone[response_min > 10], count(naloxone))
  list the kinds of places these happen => show(location_type)
  ems plus bystander doses overall => show(naloxone, sum(doses_ems + doses_bystander))
  how many more calls in 2024 than 2023 => show(naloxone, excess(count(naloxone), dispatch_time == 2024, dispatch_time == 2023))
  cocaine or heroin, on the street, no police => show(naloxone[suspected_drug in ["COCAINE", "HEROIN"], location_type == "Street/Sidewalk", not police_attended])
  outcomes per year => show(naloxone, count(naloxone), by(disposition), by(year(dispatch_time)))
  full record of the oldest patient => show(top(naloxone, pt_age), everything)
  who responded to OD-1044 => show(naloxone[incident_no == "OD-1044"], unit)
  was CPR done on OD-1003 => whether(naloxone[incident_no == "OD-1003", cpr])
  median response in Mill Flats => show(naloxone[neighbourhood == "Mill Flats"], median(response_min))
  most doses medics gave on a single call => show(naloxone, max(doses_ems))
  10 latest calls => show(top(naloxone, dispatch_time, 10))
  how many involved someone 50 or older => show(naloxone[pt_age >= 50], count(naloxone))
  commonest substance in each neighbourhood => show(top(suspected_drug, count(naloxone)), by(neighbourhood))
  Engine 12 runs, longest on scene first => show(naloxone[unit == "Engine 12"], desc(scene_min))
  prescription opioid overdoses by day of week => show(naloxone[suspected_drug == "RX_OPIOID"], count(naloxone), by(weekday(dispatch_time)))
  areas with at least 12 incidents => show(neighbourhood[count(naloxone) >= 12])
  how many males were found in a vehicle => show(naloxone[pt_gender == "M", location_type == "Motor Vehicle"], count(naloxone))
  total minutes spent on scene per crew => show(naloxone, sum(scene_min), by(unit))
  which hospital took the most patients => lacks("hospital")
  how many alcohol cases => lacks("alcohol")
  name of the patient in OD-1010 => lacks("name")
  how many did the police arrest => lacks("arrest")
  average heart rate on arrival => lacks("heart rate")
  uninsured men over 40 in Railyard => lacks("uninsured")
  what did the doses cost us => lacks("cost")
  overdoses in nightclubs last year => lacks("nightclubs")
