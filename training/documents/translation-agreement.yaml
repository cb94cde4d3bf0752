documents:
  agreement.md: |
    # Agreement

    Quillon Books engages Marta Zelenka to translate The Glass Orchard from
    Czech into English. She shall deliver the text by 31 August 2024. The fee is
    £95 per thousand words, with an advance of £2,500. A royalty of 2% applies
    after 5,000 copies. The Territory means all countries outside North America.
    The licence covers print, e-book and audio. Copyright stays with the
    translator. Scottish law governs this agreement.
  editor-email.txt: |
    Dear Marta,

    The Glass Orchard is the sequel to Night Ferry, so please keep the names
    consistent. Its author, Radim Holub, lives in Brno. He prefers questions by
    post. We have moved publication from March to June 2025 because the printer
    is overbooked. Proofs should reach you in January. Una Baird is our senior
    copy editor, and she will send you the style sheet.

    Best,
    Gregor
questions: |
  Who is the translator? => Marta Zelenka
  What is the original language? => Czech
  delivery deadline => 31 August 2024 | by 31 August 2024
  What is the rate of pay? => £95 per thousand words | £95
  How much is paid up front? => £2,500
  royalty rate => 2%
  Who holds the copyright? => the translator | Marta Zelenka
  Which law applies? => Scottish law | Scottish
  When was the agreement signed? => -
  Who wrote The Glass Orchard? => Radim Holub
  Who translated Night Ferry? => -
  Where is Holub based? => Brno | in Brno
  Where is Zelenka based? => -
  When will the book come out? => June 2025
  When do the proofs arrive? => January | in January
  Who provides the style sheet? => Una Baird
  How many words is the novel? => -
  What is the Territory? => all countries outside North America
  Who is Una Baird? => our senior copy editor | senior copy editor
  Which formats are licensed? => print, e-book and audio
  How is The Glass Orchard related to Night Ferry? => sequel | the sequel | The Glass Orchard is the sequel to Night Ferry
  Why was publication postponed? => because the printer is overbooked | the printer is overbooked
  Who is designing the cover? => -
  calories in a banana => -
