documents:
  company.md: |
    # About us

    Kestrel Roast is an employee-owned coffee wholesaler. Two friends, Mina
    Takeda and Joel Brandvold, set it up in Portland in 2011. The head office
    moved to Tacoma in 2019. Beans are imported from Colombia, Rwanda and
    Sumatra. Kestrel Roast acquired Dune Tea in 2022 for $1.4 million. Takeda
    stepped down as chief executive last June and was succeeded by Rosa Quill.
  results.txt: |
    Revenue reached $12.6 million in 2023, compared with $9.8 million in 2022.
    Profit nevertheless fell, owing to higher freight costs. Headcount stands at
    74. Our largest customer is Alder Hotels, which takes 18% of output. Quill
    joined from Bramble Foods. She plans to open a second plant in Boise.
    Cupping is the tasting of samples before purchase. Moss & Tate audited the
    accounts.
questions: |
  Who are the founders? => Mina Takeda and Joel Brandvold
  Where was the company started? => Portland | in Portland
  Where is the HQ now? => Tacoma
  When was Dune Tea bought? => 2022 | in 2022
  How much was paid for Dune Tea? => $1.4 million
  Who founded Dune Tea? => -
  current CEO => Rosa Quill | Quill
  2023 turnover => $12.6 million
  What were sales in 2022? => $9.8 million
  What were sales in 2021? => -
  What was the profit in 2023? => -
  How many people work there? => 74
  Who is the biggest client? => Alder Hotels
  Where did Quill work before? => Bramble Foods
  Where did Brandvold work before? => -
  Where will the new factory be? => Boise | in Boise
  When will the Boise plant open? => -
  auditor => Moss & Tate
  What is Kestrel Roast? => an employee-owned coffee wholesaler
  What is cupping? => the tasting of samples before purchase
  Where do the beans come from? => Colombia, Rwanda and Sumatra
  How is Kestrel Roast related to Dune Tea? => acquired | Kestrel Roast acquired Dune Tea
  Why did profit drop? => higher freight costs | owing to higher freight costs
  What do pandas eat? => -
