# Units of measure by dimension: each one's size in the dimension's base unit, then its spellings.
length:
  - [0.001, mm, millimeter, millimetre]
  - [0.01, cm, centimeter, centimetre]
  - [0.0254, inch]
  - [0.3048, ft, foot]
  - [0.9144, yd, yard]
  - [1, m, meter, metre]
  - [1000, km, kilometer, kilometre]
  - [1609.344, mi, mile]
area:
  - [1, m2, sq m, square meter, square metre, sqm]
  - [0.09290304, sqft, sq ft, square foot]
  - [4046.8564224, acre]
  - [10000, hectare]
  - [1000000, km2, sq km, square km, square kilometer, square kilometre]
  - [2589988.110336, sq mi, square mile]
mass:
  - [0.001, mg, milligram]
  - [1, g, gram]
  - [28.349523125, oz, ounce]
  - [453.59237, lb, lbs, pound]
  - [1000, kg, kgs, kilogram, kilo]
  - [1000000, tonne]
volume:
  - [0.001, ml, milliliter, millilitre]
  - [1, litre, liter]
  - [3.785411784, gallon]
speed:
  - [1, kph, kmh, km h]
  - [1.609344, mph]
  - [1.852, knot, kt]
duration:
  - [0.001, ms, millisecond]
  - [1, sec, secs, second]
  - [60, min, mins, minute]
  - [3600, hr, hrs, hour]
  - [86400, day]
  - [604800, week]
  - [2629746, month]
age:
  - [1, year, year old, year of age]
storage:
  - [1, byte]
  - [1000, kb, kilobyte]
  - [1000000, mb, megabyte]
  - [1000000000, gb, gigabyte]
money in dollars:
  - [1, usd, dollar, $, buck]
money in euros:
  - [1, eur, euro, €]
money in pounds:
  - [1, gbp, £]
temperature:
  - [1, degree]
percent:
  - [1, percent, pct, "%"]
