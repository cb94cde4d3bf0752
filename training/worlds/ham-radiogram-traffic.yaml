tables:
  stations:
    stn_no: id S-
    sname: {each: [Bald Knob, Cedar Gap, Dry Fork, Egret Bay, Flint Top, Goose Neck, Hawk Ridge, Ivy Hollow, Jade Lake, Kiln Rock]}
    ctry: [Canada, Chile, Norway, Japan]
    pwr_w: 5..1500
    n_ant: 1..6
  bands:
    band_cd: id B-
    descr: {each: [top band, shortwave low, shortwave high, VHF, UHF]}
    mhz: 2..440
  radiograms:
    rows: 40
    rg_no: id R-
    tx: -> stations
    rx: -> stations
    band_cd: -> bands
    mode: [morse, voice, packet]
    wds: 3..60
    dt: 2023-01-01..2025-06-10
    ackd: [Y, N]
headings:
  ctry: [country, nat]
  pwr_w: [power (W), watts]
  mhz: [frequency, freq]
  wds: [word count, wc]
  ackd: [acknowledged, ack]
questions: |
  How many radiograms did Bald Knob transmit? => show(radiogram[tx("Bald Knob")], count(radiogram))
  Count the messages sent by station Bald Knob. => show(radiogram[tx("Bald Knob")], count(radiogram))
  How many radiograms did Cedar Gap receive? => show(radiogram[rx("Cedar Gap")], count(radiogram))
  Give the number of messages with Cedar Gap as the receiving station. => show(radiogram[rx("Cedar Gap")], count(radiogram))
  Show the transmitting station, receiving station and mode of each radiogram. => show(radiogram, tx, rx, mode)
  For all messages list sender, receiver and mode. => show(radiogram, tx, rx, mode)
  Which station transmitted most radiograms? Give its name and country. => show(top(station, count(~tx)), sname, ctry)
  Name and country of the station that sends most often? => show(top(station, count(~tx)), sname, ctry)
  Which station received the fewest radiograms? => show(bottom(station, count(~rx)))
  Find the station with the least incoming messages. => show(bottom(station, count(~rx)))
  List the stations that never transmitted. => show(station[not ~tx])
  Which stations have not sent any radiogram? => show(station[not ~tx])
  Which stations heard from Dry Fork? => show(rx.of(radiogram[tx("Dry Fork")]))
  Show receivers of the radiograms transmitted by Dry Fork. => show(rx.of(radiogram[tx("Dry Fork")]))
  Who sent morse to Egret Bay? => show(tx.of(radiogram[mode == "morse", rx("Egret Bay")]))
  List the transmitting stations of morse mode messages received by Egret Bay. => show(tx.of(radiogram[mode == "morse", rx("Egret Bay")]))
  How many messages went from Canada to Japan? => show(radiogram[tx(station[ctry == "Canada"]), rx(station[ctry == "Japan"])], count(radiogram))
  Count radiograms transmitted by a Canadian station and received by a Japanese station. => show(radiogram[tx(station[ctry == "Canada"]), rx(station[ctry == "Japan"])], count(radiogram))
  What is the total number of words for each transmitting station? => show(radiogram, sum(wds), by(tx))
  Sum the word counts by sender. => show(radiogram, sum(wds), by(tx))
  Give the description of the most used band. => show(top(band, count(radiogram)), descr)
  What is the description of the band with the most radiograms? => show(top(band, count(radiogram)), descr)
  Show the codes and descriptions of bands not used by any radiogram. => show(band[not radiogram], band.band_cd, descr)
  Which bands carry no messages? Give code and description. => show(band[not radiogram], band.band_cd, descr)
  Show name and power of stations receiving at least 5 radiograms. => show(station[count(~rx) >= 5], sname, pwr_w)
  Which stations got 5 or more messages? List their names and wattage. => show(station[count(~rx) >= 5], sname, pwr_w)
  Which receivers have unacknowledged radiograms? => show(rx.of(radiogram[not ackd]))
  List the receiving stations of messages that were not acknowledged. => show(rx.of(radiogram[not ackd]))
  Which station has the most antennas? => show(top(station, n_ant))
  Return the station with the highest antenna count. => show(top(station, n_ant))
  Which stations transmitted in voice but not in packet? => show(station[tx.of(radiogram[mode == "voice"]), not tx.of(radiogram[mode == "packet"])])
  Find stations that sent a voice message and never sent a packet one. => show(station[tx.of(radiogram[mode == "voice"]), not tx.of(radiogram[mode == "packet"])])
  To how many different stations has Flint Top sent? => show(radiogram[tx("Flint Top")], count(rx))
  Count the distinct receivers of Flint Top's transmissions. => show(radiogram[tx("Flint Top")], count(rx))
  What is the average power of stations in each country? => show(station, mean(pwr_w), by(ctry))
  By country, give the mean station wattage. => show(station, mean(pwr_w), by(ctry))
  Who received the longest message? => show(rx.of(top(radiogram, wds)))
  Show the receiving station of the radiogram with most words. => show(rx.of(top(radiogram, wds)))
  List the modes in descending order of frequency of use, with their counts. => show(radiogram, count(radiogram), by(mode), desc(count(radiogram)))
  Count radiograms for each mode, most common first. => show(radiogram, count(radiogram), by(mode), desc(count(radiogram)))
  Give the dates and band descriptions of messages from Goose Neck to Hawk Ridge. => show(radiogram[tx("Goose Neck"), rx("Hawk Ridge")], dt, descr)
  What are the countries of stations that transmitted on VHF? => show(tx.of(radiogram[descr == "VHF"]), ctry)
  For every station, list the name and how many it received and how many it sent. => show(station, sname, count(~rx), count(~tx))
  Which receiving station got the most words in total? => show(top(rx, sum(wds)))
  How many radiograms used a band above 100 MHz? => show(radiogram[mhz > 100], count(radiogram))
  What is the average word count of messages sent by stations under 100 watts? => show(radiogram[tx(station[pwr_w < 100])], mean(wds))
  Which stations are more powerful than any station in Chile, even the strongest? => show(station[pwr_w > max(pwr_w, ctry == "Chile")])
  Show the countries with exactly 2 stations. => show(ctry[count(station) == 2])
  List radiogram numbers received by Ivy Hollow in 2024, by date. => show(radiogram[rx("Ivy Hollow"), dt == 2024], rg_no, asc(dt))
  Did Jade Lake receive anything last month? => whether(radiogram[rx("Jade Lake"), dt == "last month"])
  Count the distinct transmitters and the distinct modes. => show(radiogram, count(tx), count(mode))
  Which mode does Kiln Rock send in most? => show(top(mode[tx("Kiln Rock")], count(radiogram)))
  Show descriptions of bands containing "shortwave". => show(band[contains(descr, "shortwave")], descr)
  List the Norwegian stations' names in alphabetical order. => show(station[ctry == "Norway"], sname, asc(sname))
  How many stations both sent and received? => show(station[~tx, ~rx], count(station))
  What are the modes of the messages received by the weakest station? => show(radiogram[rx(bottom(station, pwr_w))], mode)
  For each band description, find the maximum word count. => show(radiogram, max(wds), by(descr))
  How many acknowledged radiograms have 10 to 25 words? => show(radiogram[ackd, between(wds, 10, 25)], count(radiogram))
  What signal strength did Cedar Gap report? => lacks("signal strength")
  When does the licence of the busiest sender expire? => lacks("licence")
