documents:
  incident.md: |
    # Checkout outage, 17 August

    Errors began at 09:12 and service was restored at 10:47. The outage happened
    because a certificate had expired. About 3,400 orders failed, in Spain,
    Italy and Austria. Noor Haddad was on call. She noticed the alert at 09:20
    and paged Ben Okoro. He installed a new certificate by hand. Turnstile is
    our payment gateway. It depends on Keyloft, which runs in Frankfurt.
  actions.txt: |
    - Clara Wynn will automate renewals by 30 September.
    - Okoro will rewrite the runbook by 8 September.
    - Affected customers get a €10 voucher.
    - Lost revenue is estimated at €126,000; the May outage cost €40,000.
    - Add a canary, a fake purchase made every minute.
    - Warnings will be posted to #ops-alerts 21 days before any expiry.
    - The next drill is in November.
questions: |
  What time did the outage start? => 09:12 | at 09:12
  When was checkout working again? => 10:47 | at 10:47
  How many orders were lost? => About 3,400 | 3,400
  Who was on duty? => Noor Haddad
  Who was paged? => Ben Okoro
  Who replaced the certificate? => Ben Okoro | Okoro
  Who issued the certificate? => -
  Where is Keyloft hosted? => Frankfurt | in Frankfurt
  Who is responsible for automating renewals? => Clara Wynn
  runbook deadline => 8 September | by 8 September
  What compensation do customers receive? => a €10 voucher | €10 voucher | €10
  cost of the May outage => €40,000
  Why did the May outage happen? => -
  Which channel gets the warnings? => #ops-alerts
  When is the next exercise? => November | in November
  Who leads the drill? => -
  What is Turnstile? => our payment gateway | payment gateway
  What is a canary? => a fake purchase made every minute
  Which countries were hit? => Spain, Italy and Austria
  How is Turnstile related to Keyloft? => depends on | It depends on Keyloft
  What caused the August outage? => a certificate had expired | because a certificate had expired
  How many orders failed in Italy? => -
  When do the vouchers expire? => -
  who composed Carmen => -
