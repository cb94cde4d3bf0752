documents:
  README.md: |
    # Tallow

    Tallow is a log shipper for small servers. Priya Menon wrote it in Rust and
    released it under the MIT licence. It listens on port 7140 and exposes
    metrics on port 7141. Settings are read from `/etc/tallow.toml`. Supported
    outputs are Kafka, S3 and syslog. A spool is a disk queue for unsent
    records; its default limit is 512 MB. Tallow is a fork of Wicklog.
  CHANGES.md: |
    ## 2.1 (8 June 2024)

    Jonas Beck added zstd compression. He also raised the batch size from 200 to
    800 records. The timeout is now 45 seconds.

    ## 2.0 (19 January 2023)

    Windows support was dropped because nobody could test it. Mei Calloway
    rewrote the parser, which now needs only 40 MB of memory. Run `tallow
    doctor` to check an old configuration before you upgrade.
questions: |
  Who is the author of Tallow? => Priya Menon
  what language is tallow written in => Rust | in Rust
  What language is Wicklog written in? => -
  license => MIT | the MIT licence | MIT licence
  Which port serves metrics? => 7141 | port 7141
  Which port does it listen on? => 7140 | port 7140
  Where is the config file? => /etc/tallow.toml
  max spool size => 512 MB
  When did 2.1 come out? => 8 June 2024
  When did 1.0 come out? => -
  Who increased the batch size? => Jonas Beck
  What was the old batch size? => 200
  What was the old timeout? => -
  Who was the parser rewritten by? => Mei Calloway
  How much RAM does the parser use? => 40 MB | only 40 MB
  Which command validates a configuration? => tallow doctor
  What is Tallow? => a log shipper for small servers
  What is a spool? => a disk queue for unsent records
  Which outputs are available? => Kafka, S3 and syslog
  How is Tallow related to Wicklog? => fork | a fork | Tallow is a fork of Wicklog
  Why was Windows support removed? => because nobody could test it | nobody could test it
  Who added TLS? => -
  Where does Priya Menon work? => -
  best soil for tomatoes => -
