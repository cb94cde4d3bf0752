documents:
  leave.md: |
    # Time off

    Full-time staff at Pellam Studio receive 27 days of holiday; apprentices
    receive 22. Up to five days may be carried over. Requests go to Nadia
    Oyelaran, who approves them within 48 hours. A quiet week is a period with
    no client meetings. The studio closes in August so that the floors can be
    oiled. Bring a doctor's note after three days of illness.
  joining.md: |
    # Joining us

    - Probation lasts four months, and the notice period afterwards is six
    weeks.
    - New starters get a laptop, a headset and a door fob.
    - Salaries are paid on the 25th by Corvid Payroll.
    - Lost fobs cost €15 to replace.
    - Emil Strand is our head of design. He sits on the second floor.
    - Pellam Studio is a subsidiary of Ardent Group, which is based in Utrecht.
questions: |
  How much vacation do full-timers get? => 27 days | 27
  apprentice holiday days => 22
  How much holiday do freelancers get? => -
  How many days can I roll over? => Up to five days | five days | five
  Who signs off leave? => Nadia Oyelaran
  How quickly are requests approved? => within 48 hours | 48 hours
  which month is the studio shut => August | in August
  When do I need a sick note? => after three days of illness | after three days
  How long is parental leave? => -
  How long is the trial period? => four months
  notice period => six weeks
  When is payday? => the 25th | on the 25th | 25th
  What does a replacement fob cost? => €15
  What does a replacement headset cost? => -
  Where is Strand's desk? => the second floor | on the second floor | second floor
  Where is Ardent Group headquartered? => Utrecht | in Utrecht
  Who runs Ardent Group? => -
  What is a quiet week? => a period with no client meetings
  Who is Emil Strand? => our head of design | head of design
  What equipment do new hires receive? => a laptop, a headset and a door fob
  What is the relationship between Pellam Studio and Ardent Group? => subsidiary | a subsidiary | Pellam Studio is a subsidiary of Ardent Group
  Why does the studio close? => so that the floors can be oiled
  Who is Lars Mott? => -
  how deep is the pacific => -
