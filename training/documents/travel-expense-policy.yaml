documents:
  travel.md: |
    # Travel

    Trips must be authorised by a department head. Rail is preferred for journeys under five hours. Hotels are capped at £160 in London and £110 elsewhere in Britain. Drivers may claim 42p per mile. Book through Wayfarer Desk, because it tracks staff in emergencies. A per diem is a flat daily allowance for meals. It is currently £38, up from £32 in 2021.
  claims.md: |
    # Claims

    Submit claims in Ledgerly within 30 days. Receipts are required for anything above £10. We never refund fines, alcohol or minibar snacks. Yusuf Kaplan checks each claim. He normally pays out on Fridays. Anything exceeding £2,000 also goes to Helen Voss, the finance director, who supervises Kaplan. This policy took effect on 1 April 2023 and will be reviewed in October 2025.
  cards.txt: |
    Company cards are issued by Northgate Bank to staff who travel at least six times a year. The monthly limit is £3,500. Cash withdrawals are blocked. If your card goes missing, ring the bank at once and then tell your manager. A replacement usually arrives in four working days. Leavers must hand their cards to reception on their last day in the office.
questions: |
  Who approves trips? => a department head | department head
  London hotel limit => £160
  Paris hotel limit => -
  mileage rate => 42p per mile | 42p
  What was the meal allowance in 2021? => £32
  What was the meal allowance in 2019? => -
  Which system do I file expenses in? => Ledgerly
  How long do I have to claim? => 30 days | within 30 days
  Who are claims verified by? => Yusuf Kaplan
  What day are refunds paid? => Fridays | on Fridays
  When did the policy come into force? => 1 April 2023 | on 1 April 2023
  Who wrote the policy? => -
  Which bank provides the cards? => Northgate Bank
  How much can I spend on the card each month? => £3,500
  How soon does a new card come? => four working days | in four working days
  What is the bank's phone number? => -
  What is a per diem? => a flat daily allowance for meals
  Who is Helen Voss? => the finance director | finance director
  What is not reimbursed? => fines, alcohol or minibar snacks
  What is the relationship between Voss and Kaplan? => supervises | Helen Voss, the finance director, who supervises Kaplan
  Why should I use Wayfarer Desk? => because it tracks staff in emergencies | it tracks staff in emergencies
  Where should leavers return cards? => reception | to reception
  When did Kaplan join? => -
  how many moons has mars => -
