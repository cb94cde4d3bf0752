documents:
  backups.md: |
    # Backups

    The nightly job starts at 01:30 and takes about two hours. It copies the
    orders database, the wiki and the mail archive. Daily copies are kept for 14
    days, monthly copies for seven years. Everything is encrypted with AES-256.
    Basalt is our primary storage server. It sits in rack 5 and holds 48 TB.
    Pumice is a replica of Basalt, located in Dublin.
  restore.md: |
    # Restoring

    1. Open a ticket with the platform team.
    2. Stop the scheduler first, because it would overwrite restored files.
    3. Run `vaultctl fetch` to download the copy.
    4. Read the log in `/var/log/restore`.

    A cold copy is a tape stored off site. Ironbark Logistics collects the tapes
    every Tuesday. Zofia Lenart last tested recovery on 12 May. She needed 95
    minutes, against a target of four hours.
questions: |
  When does the backup kick off? => 01:30 | at 01:30
  How long does the nightly job run? => about two hours | two hours
  retention of monthly copies => seven years | for seven years
  retention of weekly copies => -
  Which cipher is used? => AES-256
  Which rack is Basalt in? => rack 5 | 5
  Which rack is Pumice in? => -
  Basalt capacity => 48 TB
  Where is Pumice? => Dublin | in Dublin
  Which team takes restore tickets? => the platform team | platform team
  What command downloads a backup? => vaultctl fetch
  What command deletes a backup? => -
  restore log path => /var/log/restore
  Who picks up the tapes? => Ironbark Logistics
  When was recovery last tested? => 12 May | on 12 May
  How long did Lenart's test take? => 95 minutes
  When is the next recovery test? => -
  What is Basalt? => our primary storage server | primary storage server
  What is a cold copy? => a tape stored off site
  What gets backed up? => the orders database, the wiki and the mail archive
  What is the relationship between Pumice and Basalt? => replica | a replica | Pumice is a replica of Basalt
  Why must the scheduler be stopped? => because it would overwrite restored files | it would overwrite restored files
  What is Obsidian? => -
  How long do elephants live? => -
