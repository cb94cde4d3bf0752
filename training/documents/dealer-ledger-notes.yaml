documents:
  spring.txt: |
    Agnes bought the lamp from Rupert. Afterwards Agnes sold the mirror to Colin.
  summer.txt: |
    Bruno bought the desk from Laura. Then Bruno bought the chairs from Edwin.
  autumn.txt: |
    Celia sold the rug to Martin. Celia also sold the vase to Joan.
  winter.txt: |
    Derek borrowed the easel from Fiona. Derek lent the frames to Olive.
  gifts.txt: |
    Greta received the globe from Neville. Greta sent the atlas to Pauline.
  lessons.txt: |
    Isaac learned gilding from Tessa. Isaac taught carving to Owen.
questions: |
  Who sold the lamp to Agnes? => Rupert
  Who bought the mirror from Agnes? => Colin
  Who sold the desk to Bruno? => Laura
  Who sold the chairs to Bruno? => Edwin
  Who bought the rug from Celia? => Martin
  Who bought the vase? => Joan
  Who lent the easel to Derek? => Fiona
  Who borrowed the frames from Derek? => Olive
  Who gave the globe to Greta? => Neville
  Who received the atlas from Greta? => Pauline
  Who taught gilding to Isaac? => Tessa
  Who learned carving from Isaac? => Owen
  Who sold the mirror to Agnes? => -
  Who sold the rug to Celia? => -
  Who lent the frames to Derek? => -
  Who bought the desk from Bruno? => -
