documents:
  quote.txt: |
    Quote from Dalby & Sons, 8 January. Cabinets in birch plywood: €8,400. Quartz worktop: €2,950. Labour: €5,200. The total is €16,550, and 25% is payable up front. The price excludes tiling, painting and appliances. Work should take five weeks. A plinth is the board that hides the cabinet legs. We guarantee our joinery for ten years. This offer remains valid until 7 February.
  diary.md: |
    # Site diary

    Demolition began on 3 March. Olek Wrona is the foreman. He found a lead pipe behind the sink. Brightwire, a subcontractor of Dalby & Sons, put in nine sockets on 11 March. Plastering slipped by a week because the wall was damp. We settled on sage green for the doors and white for the ceiling. The fridge is in the garage for now.
questions: |
  What are the cupboards made from? => birch plywood
  countertop price => €2,950
  How much is labour? => €5,200
  How much is the sink? => -
  overall cost => €16,550
  What percentage is paid in advance? => 25%
  How long will the job last? => five weeks
  How long is the joinery warranty? => ten years | for ten years
  When does the quote expire? => 7 February
  When did demolition start? => 3 March | on 3 March
  When was the worktop delivered? => -
  What did Wrona discover? => a lead pipe | lead pipe
  How many outlets were installed? => nine | nine sockets
  What did Brightwire charge? => -
  door colour => sage green
  floor colour => -
  Where is the refrigerator? => in the garage | the garage
  What is a plinth? => the board that hides the cabinet legs
  Who is Olek Wrona? => the foreman | foreman
  What isn't included in the price? => tiling, painting and appliances
  What is the relationship between Brightwire and Dalby & Sons? => subcontractor | a subcontractor | Brightwire, a subcontractor of Dalby & Sons
  Why was plastering late? => because the wall was damp | the wall was damp
  Who did the plastering? => -
  When is the next solar eclipse? => -
