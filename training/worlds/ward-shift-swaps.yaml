tables:
  wards:
    ward_cd: id W-
    wname: {each: [Maple, Heron, Juniper, Linnet, Rowan]}
    flr: 1..6
    n_staff: 8..45
  nurses:
    emp_no: id E-
    fname: {each: [Amara, Boris, Celia, Dougal, Esme, Femi, Gita, Henk, Iona, Jamal, Karin, Leon]}
    lname: {by: fname, keys: [Amara, Boris, Celia, Dougal, Esme, Femi, Gita, Henk, Iona, Jamal, Karin, Leon], values: [Eze, Malik, Stott, Baird, Lacey, Ojo, Rao, Smit, Frew, Idris, Noll, Varga]}
    ward_cd: -> wards
    sal: 24000..58000
    hire_dt: 2005-01-01..2024-12-01
  swaps:
    rows: 40
    swap_no: id S-
    req_by: -> nurses
    cov_by: -> nurses
    shift: [early, late, night]
    dt: 2024-01-01..2025-06-15
    hrs: 4..12
    apprvd: [Y, N]
headings:
  flr: [floor, lvl]
  sal: [salary, pay]
  hrs: [hours, dur]
  apprvd: [approved, ok]
questions: |
  How many swaps did Amara Eze request? => show(swap[req_by("Amara Eze")], count(swap))
  Count the times Amara Eze asked for a swap. => show(swap[req_by("Amara Eze")], count(swap))
  How many hours has Boris Malik covered? => show(swap[cov_by("Boris Malik")], sum(hrs))
  Give the total hours of the swaps covered by Boris Malik. => show(swap[cov_by("Boris Malik")], sum(hrs))
  Who requests the most swaps? Show first and last name. => show(top(nurse, count(~req_by)), fname, lname)
  What are the first name and last name of the nurse with most swap requests? => show(top(nurse, count(~req_by)), fname, lname)
  Which nurse stands in for others most often? => show(top(nurse, count(~cov_by)))
  Find the nurse who covered the highest number of swaps. => show(top(nurse, count(~cov_by)))
  List the requester, the covering nurse and the date of night swaps. => show(swap[shift == "night"], req_by, cov_by, dt)
  For night shift swaps show who asked, who covered and when. => show(swap[shift == "night"], req_by, cov_by, dt)
  Which nurses have never covered a shift? => show(nurse[not ~cov_by])
  Show the nurses that did not cover any swap. => show(nurse[not ~cov_by])
  Who covered for Celia Stott? => show(cov_by.of(swap[req_by("Celia Stott")]))
  Name the nurses covering swaps requested by Celia Stott. => show(cov_by.of(swap[req_by("Celia Stott")]))
  For whom did Dougal Baird cover? => show(req_by.of(swap[cov_by("Dougal Baird")]))
  List the requesters of swaps that Dougal Baird covered. => show(req_by.of(swap[cov_by("Dougal Baird")]))
  Who asks for more swaps than they cover? => show(nurse[count(~req_by) > count(~cov_by)])
  Find nurses whose requests outnumber their covers. => show(nurse[count(~req_by) > count(~cov_by)])
  Show total hours per covering nurse. => show(swap, sum(hrs), by(cov_by))
  For each nurse who covered, how many hours was it altogether? => show(swap, sum(hrs), by(cov_by))
  How many swaps were requested by nurses of Heron ward? => show(swap[req_by(nurse[wname == "Heron"])], count(swap))
  Count swaps whose requester works on the ward named heron. => show(swap[req_by(nurse[wname == "Heron"])], count(swap))
  Which ward has the largest number of staff? => show(top(ward, n_staff))
  Return the ward whose staff number is greatest. => show(top(ward, n_staff))
  How many nurses does each ward have? => show(nurse, count(nurse), by(ward))
  Count the nurses by ward. => show(nurse, count(nurse), by(ward))
  Give the last names and salaries of nurses who covered more than 3 swaps. => show(nurse[count(~cov_by) > 3], lname, sal)
  Which nurses stood in over three times? List surname and pay. => show(nurse[count(~cov_by) > 3], lname, sal)
  Who had a request that was not approved? => show(req_by.of(swap[not apprvd]))
  List requesters of the unapproved swaps. => show(req_by.of(swap[not apprvd]))
  Who has covered both early and late shifts? => show(nurse[cov_by.of(swap[shift == "early"]), also(cov_by.of(swap[shift == "late"]))])
  Find nurses covering an early swap as well as a late swap. => show(nurse[cov_by.of(swap[shift == "early"]), also(cov_by.of(swap[shift == "late"]))])
  List first names, last names and ward names, ordered by hire date. => show(nurse, fname, lname, wname, asc(hire_dt))
  From earliest hired to latest, show each nurse's first name, surname and ward name. => show(nurse, fname, lname, wname, asc(hire_dt))
  Which nurses earn more than the average? => show(nurse[sal > mean(sal)])
  Show nurses with a salary above the mean salary. => show(nurse[sal > mean(sal)])
  How many different nurses have covered for Esme Lacey? => show(swap[req_by("Esme Lacey")], count(cov_by))
  Count distinct covering nurses on Esme Lacey's requests. => show(swap[req_by("Esme Lacey")], count(cov_by))
  Which shift is swapped least? => show(bottom(shift, count(swap)))
  Give the shift with the fewest swaps. => show(bottom(shift, count(swap)))
  On which floor does Femi Ojo work? => show(nurse[full_name == "Femi Ojo"], flr)
  On what dates did Gita Rao cover for Henk Smit? => show(swap[cov_by("Gita Rao"), req_by("Henk Smit")], dt)
  Count swaps requested in Maple and covered by someone from Rowan. => show(swap[req_by(nurse[wname == "Maple"]), cov_by(nurse[wname == "Rowan"])], count(swap))
  Who covered the most night hours? => show(top(cov_by[shift == "night"], sum(hrs)))
  What is the average salary of nurses who have requested a swap? => show(nurse[~req_by], mean(sal))
  Show employee numbers of nurses who neither requested nor covered. => show(nurse[not ~req_by, not ~cov_by], emp_no)
  Give the ward name of whoever requested the latest swap. => show(req_by.of(top(swap, dt)), wname)
  For each requester, count the approved swaps. => show(swap[apprvd], count(swap), by(req_by))
  List the shifts and hours of swaps covered by the best paid nurse. => show(swap[cov_by(top(nurse, sal))], shift, hrs)
  Which ward has the highest average salary? Give its name and floor. => show(top(ward, mean(sal)), wname, flr)
  How many nurses were hired after 2015? => show(nurse[hire_dt > 2015], count(nurse))
  Find wards with no nurse earning over 50000. => show(ward[not nurse[sal > 50000]])
  What percentage of Iona Frew's requests were approved? => show(swap[req_by("Iona Frew")], share(count(swap), apprvd))
  Which nurses requested exactly one swap? => show(nurse[count(~req_by) == 1])
  Who works on the same ward as Jamal Idris? => show(nurse[same(ward, "Jamal Idris")])
  What are the total and average hours of swaps in March 2025? => show(swap[dt == "March 2025"], sum(hrs), mean(hrs))
  Show the first names of nurses whose last name contains "a". => show(nurse[contains(lname, "a")], fname)
  Which nurses never asked to swap a night shift? => show(nurse[not req_by.of(swap[shift == "night"])])
  What reason did Karin Noll give for her requests? => lacks("reason")
  How many swaps did agency nurses cover? => lacks("agency")
