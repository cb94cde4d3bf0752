tables:
  operators:
    operator_id: id
    operator_name: {each: [Norgrid, Vesta Gas, Transmeer, Blueflame, Caldera Energy]}
    headquarters: [Oslo, Vienna, Utrecht]
    num_employees: 80..6000
  stations:
    station_id: id
    station_name: {each: [Aldwick, Brunmoor, Carse Point, Dunholt, Eastmere, Fallow Cross, Garrow, Holt End, Inverly]}
    station_type: [compressor, storage, terminal]
    elevation: 2..1200
    operator_id: -> operators
  pipelines:
    rows: 20
    pipeline_id: id
    start_station_id: -> stations
    end_station_id: -> stations
    length_km: 8..420
    diameter_mm: 200..1400
    year_laid: 1968..2022
  inspections:
    rows: 34
    inspection_id: id
    pipeline_id: -> pipelines
    inspection_date: 2021-01-01..2025-06-01
    method: [drone, ultrasonic, pressure test]
    defects_found: 0..9
    passed: [yes, no]
headings:
  headquarters: [head office, hq]
  elevation: [altitude, elev]
  method: [technique, mthd]
  year_laid: [construction year, yr]
  defects_found: [number of flaws, n_def]
questions: |
  Count the compressor stations. => show(station[station_type == "compressor"], count(station))
  How many stations are of type Compressor? => show(station[station_type == "compressor"], count(station))
  Report the name of every station along with the name of its operator. => show(station, station_name, operator_name)
  Which company runs Dunholt, and where is it headquartered? => show(operator[station_name == "Dunholt"], label, headquarters)
  How many pipelines start at Aldwick? => show(pipeline[start_station("Aldwick")], count(pipeline))
  How many pipelines end at Garrow station? => show(pipeline[end_station("Garrow")], count(pipeline))
  Give the number of pipes running into Garrow. => show(pipeline[end_station("Garrow")], count(pipeline))
  What is the total length of the pipelines leaving Brunmoor? => show(pipeline[start_station("Brunmoor")], sum(length_km))
  At which station do the most pipelines begin? Give its name and type. => show(top(station, count(~start_station)), station_name, station_type)
  Which station is the end point of the greatest number of pipelines? => show(top(station, count(~end_station)))
  List the stations where no pipeline starts. => show(station[not ~start_station])
  Find stations that are neither the start nor the end of a pipeline. => show(station[not ~start_station, not ~end_station])
  Show each station name with the number of pipelines ending there. => show(station, station_name, count(~end_station))
  Which stations have more than 2 outgoing pipelines? => show(station[count(~start_station) > 2])
  Where does the longest pipeline end? => show(end_station.of(top(pipeline, length_km)))
  Give the ids and lengths of pipelines that end at a storage station. => show(pipeline[end_station(station[station_type == "storage"])], pipeline.pipeline_id, length_km)
  What is the diameter of the pipeline from Eastmere to Inverly? => show(pipeline[start_station("Eastmere"), end_station("Inverly")], diameter_mm)
  Return id, length and diameter of the oldest pipeline. => show(bottom(pipeline, year_laid), pipeline.pipeline_id, length_km, diameter_mm)
  For the pipeline that was laid first, what are its id, its length and its diameter? => show(bottom(pipeline, year_laid), pipeline.pipeline_id, length_km, diameter_mm)
  List the pipeline ids from widest to narrowest. => show(pipeline, pipeline.pipeline_id, desc(diameter_mm))
  Which pipelines have never been inspected? => show(pipeline[not inspection])
  Find the number of pipelines with no inspection by drone. => show(pipeline[not inspection[method == "drone"]], count(pipeline))
  Which pipelines had both a drone and an ultrasonic inspection? => show(pipeline[method == "drone", also(method == "ultrasonic")])
  Show the id and year laid of pipelines inspected at least three times. => show(pipeline[count(inspection) >= 3], pipeline.pipeline_id, year_laid)
  How many inspections were failed? => show(inspection[not passed], count(inspection))
  Count the inspections that did not pass. => show(inspection[not passed], count(inspection))
  What is the total of defects found in 2023? => show(inspection[inspection_date == 2023], sum(defects_found))
  For each method, give the number of inspections and the average defects found. => show(inspection, count(inspection), mean(defects_found), by(method))
  Which inspection method is used the least? => show(bottom(method, count(inspection)))
  Which inspection found the most defects? Show its date and method. => show(top(inspection, defects_found), inspection_date, method)
  List the distinct methods used on pipelines laid before 1990. => show(inspection[year_laid < 1990], method, distinct)
  How many different pipelines have been inspected? => show(inspection, count(inspection.pipeline_id))
  Find the lengths of pipelines with a diameter greater than the average diameter. => show(pipeline[diameter_mm > mean(diameter_mm)], length_km)
  Which stations lie higher than all terminal stations? => show(station[elevation > max(elevation, station_type == "terminal")])
  Name the operators with more employees than Norgrid. => show(operator[num_employees > of(num_employees, "Norgrid")], operator_name)
  How many people work for Vesta Gas? => show(operator[operator_name == "Vesta Gas"], num_employees)
  Which operator has the fewest employees? => show(bottom(operator, num_employees))
  Which operator has the fewest stations? => show(bottom(operator, count(station)))
  What are the names and headquarters of operators with exactly one station? => show(operator[count(station) == 1], operator_name, headquarters)
  Show name and head office for each company that runs just 1 station. => show(operator[count(station) == 1], operator_name, headquarters)
  Which operators run a storage station but not a terminal? => show(operator[station_type == "storage", not station[station_type == "terminal"]])
  List the stations of the operator with the most employees. => show(station[top(operator, num_employees)])
  What is the average elevation of stations whose operator is based in Oslo? => show(station[headquarters == "Oslo"], mean(elevation))
  Give the station names that contain the word 'Cross'. => show(station[contains(station_name, "Cross")], station_name)
  How many pipelines were laid between 1980 and 2000? => show(pipeline[between(year_laid, 1980, 2000)], count(pipeline))
  Show the name and elevation of non-storage stations, lowest first. => show(station[station_type != "storage"], station_name, elevation, asc(elevation))
  What are the shortest, longest and mean pipeline lengths? => show(pipeline, min(length_km), max(length_km), mean(length_km))
  Show the station types with at least 3 stations and the number of stations of each. => show(station_type[count(station) >= 3], label, count(station))
  Return the names and types of the three highest stations. => show(top(station, elevation, 3), station_name, station_type)
  Sum the employees of the operators by headquarters. => show(operator, sum(num_employees), by(headquarters))
  Which pipelines are longer than 300 km or were laid after 2015? => show(pipeline[length_km > "300 km" or year_laid > 2015])
  List the inspection dates and defects found for pipeline 5, in date order. => show(inspection[pipeline.pipeline_id == 5], inspection_date, defects_found, asc(inspection_date))
  What is the length of the pipeline with the most inspections? => show(top(pipeline, count(inspection)), length_km)
  Which operators are headquartered in Vienna or Utrecht? => show(operator[headquarters in ["Vienna", "Utrecht"]])
  Find the ids of pipelines with over 10 defects found in total. => show(pipeline[sum(defects_found) > 10], pipeline.pipeline_id)
  Which stations have the same operator as Carse Point? => show(station[same(operator, "Carse Point")])
  How many unique station types does Transmeer operate? => show(station[operator_name == "Transmeer"], count(station_type))
  What is the average diameter of pipelines that failed an inspection? => show(pipeline[inspection[not passed]], mean(diameter_mm))
  What is the flow rate of the longest pipeline? => lacks("flow rate")
  List the inspections from 2024 with the inspector's name. => lacks("inspector's name")
