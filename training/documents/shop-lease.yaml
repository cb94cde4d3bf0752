documents:
  lease.txt: |
    This lease was signed on 12 July 2020. Garnet Estates lets the Premises to Fennel Books for seven years. "Premises" means the ground floor of 18 Quay Street. Rent is €2,300 per month, payable on the first working day. The deposit is €6,900. The tenant pays for water, heating and refuse collection. The landlord maintains the roof. Disputes shall be heard by the courts of Cork.
  amendment.txt: |
    Amendment dated 5 May 2023. The tenant may also use the cellar for an extra €180 a month. Candles are forbidden because the insurer excludes open flames. The Break Date is the day on which either party may end the lease early. To use it, a party must give 90 days' written notice. Late payments bear interest at 4%. Signed by Colm Devane for the landlord and Aoife Marr for the tenant.
questions: |
  When was the lease executed? => 12 July 2020 | on 12 July 2020
  Who is the tenant? => Fennel Books
  lease term => seven years
  How much is the monthly rent? => €2,300 | €2,300 per month
  When is rent due? => the first working day | on the first working day
  security deposit => €6,900
  Which bank holds the deposit? => -
  Who looks after the roof? => The landlord | Garnet Estates
  Where are disputes settled? => the courts of Cork | Cork
  date of amendment => 5 May 2023
  What does the cellar cost? => €180 a month | €180 | an extra €180 a month
  What does the attic cost? => -
  How much notice is needed? => 90 days | 90 days' written notice
  interest on overdue rent => 4%
  Who signed on behalf of the tenant? => Aoife Marr
  Who witnessed the amendment? => -
  What are the Premises? => the ground floor of 18 Quay Street
  What is the Break Date? => the day on which either party may end the lease early
  Which bills does the tenant cover? => water, heating and refuse collection
  What is the relationship between Garnet Estates and Fennel Books? => lets the Premises | Garnet Estates lets the Premises to Fennel Books
  Why are candles banned? => because the insurer excludes open flames | the insurer excludes open flames
  Who is the insurer? => -
  How big is the cellar? => -
  Who invented the telescope? => -
