documents:
  course.md: |
    # Three Cairns Race

    The long course is 32 km with 1,450 m of ascent; the short course is 14 km. Runners set off from Elder Bridge at 9:30. You must reach the second cairn by 13:00. Everyone has to carry a map, a whistle and a jacket. This year's route avoids Crow Wood because ospreys are nesting there. A dibber is an electronic tag worn on the wrist.
  history.txt: |
    The race was first run in 1979, with 23 starters. Entry now costs £28, and proceeds go to Glenmoor Rescue. Isla Brodie set the women's record of 3:08:41 in 2017. She has won five times. The men's record, 2:47:10, belongs to Anders Holm. Brodie coaches Holm at Tarn Harriers. The sweeper is a marshal who follows the last runner. Prizes are presented in the village hall.
questions: |
  How far is the short course? => 14 km
  How much climbing is on the long course? => 1,450 m
  How much climbing is on the short course? => -
  Where is the start? => Elder Bridge
  start time => 9:30 | at 9:30
  What is the cut-off at the second cairn? => 13:00 | by 13:00
  What is the cut-off at the third cairn? => -
  When was the first race held? => 1979 | in 1979
  Who won in 1979? => -
  How many took part in the first race? => 23 | 23 starters
  entry fee => £28
  Who gets the money raised? => Glenmoor Rescue
  What is the fastest women's time? => 3:08:41
  How many wins does Brodie have? => five | five times
  How many wins does Holm have? => -
  Who holds the men's record? => Anders Holm
  When was the men's record set? => -
  Where is the prize-giving? => in the village hall | the village hall | village hall
  What is a dibber? => an electronic tag worn on the wrist
  What is the sweeper? => a marshal who follows the last runner
  mandatory kit => a map, a whistle and a jacket
  What is the relationship between Brodie and Holm? => coaches | Brodie coaches Holm
  Why does the route skip Crow Wood? => because ospreys are nesting there | ospreys are nesting there
  How is glass made? => -
