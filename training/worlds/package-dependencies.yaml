graph: typed
tables:
  Organization:
    name: {each: [Redfern Labs, Open Harbor, Cobalt Systems, Pinewood Foundation]}
  Developer:
    name: {each: [Asha Kerr, Milo Brandvold, Tariq Nunes, Jo Eastman, Lin Okoro, Pavel Drew, Sara Voight, Remy Chau, Dina Roth]}
    works_for: -> Organization ?
    followers: 0..9000
  License:
    name: {each: [MIT, Apache, GPL, BSD, MPL]}
  Language:
    name: {each: [Rust, Python, TypeScript, Ruby, Haskell]}
  Package:
    name: {each: [fastgrid, tinyhttpx, logwell, yamlet, quickcsv, authkit, pixelmill, cronbox, zipline, netprobe, mathlite, templar, sockeye, cachet]}
    depends_on: -> Package 0..4
    conflicts_with: -> Package 0..1
    fork_of: -> Package ?
    maintainer: -> Developer 1..2
    contributor: -> Developer 1..4
    licensed_under: -> License
    written_in: -> Language
    weekly_downloads: 50..2000000
    size_kb: 4..9000
    open_issues: 0..300
    last_release: 2019-01-01..2025-06-10
headings:
  works_for: [employer, org]
  depends_on: [requires, dep]
  conflicts_with: [incompatible_with, breaks]
  fork_of: [forked_from, upstream]
  maintainer: [maintained_by, maint]
  contributor: [has_contributor, contrib]
  written_in: [implemented_in, lang]
  weekly_downloads: [installs per week, dl_wk]
  open_issues: [bugs, n_issues]
  last_release: [updated, rel_dt]
questions: |
  what does fastgrid depend on => show(depends_on.of("fastgrid"))
  what depends on fastgrid => show(package[depends_on("fastgrid")])
  logwell deps => show(depends_on.of("logwell"))
  yamlet is required by which libraries => show(package[depends_on("yamlet")])
  who maintains authkit => show(maintainer.of("authkit"))
  asha kerr looks after what => show(package[maintainer("Asha Kerr")])
  who has contributed to cronbox => show(contributor.of("cronbox"))
  projects tariq nunes contributes to => show(package[contributor("Tariq Nunes")])
  forks of zipline => show(package[fork_of("zipline")])
  what was netprobe forked from => show(fork_of.of("netprobe"))
  What licence is mathlite under? => show(licensed_under.of("mathlite"))
  rust libs => show(package[written_in("Rust")])
  templar clashes with what => show(conflicts_with.of("templar"))
  who employs jo eastman => show(works_for.of("Jo Eastman"))
  when was sockeye last updated => show(package[label == "sockeye"], last_release)
  does cachet need quickcsv => whether(package[label == "cachet", depends_on("quickcsv")])
  dependencies of pixelmill's dependencies => show(depends_on.of(depends_on.of("pixelmill")))
  licenses of everything tinyhttpx pulls in => show(licensed_under.of(depends_on.of("tinyhttpx")))
  who maintains the packages that use logwell => show(maintainer.of(package[depends_on("logwell")]))
  packages with a gpl dependency => show(package[depends_on(package[licensed_under("GPL")])])
  lin okoro's coworkers => show(developer[same(works_for, "Lin Okoro")])
  who co-maintains something with pavel drew => show(developer[same(~maintainer, "Pavel Drew")])
  modules maintained by redfern labs staff => show(package[maintainer(developer[works_for("Redfern Labs")])])
  which languages does sara voight contribute in => show(written_in.of(package[contributor("Sara Voight")]))
  python package maintainers => show(maintainer.of(package[written_in("Python")]))
  what shares a dependency with authkit => show(package[same(depends_on, "authkit")])
  more from the maintainer of yamlet => show(package[same(maintainer, "yamlet")])
  the contributors to zipline work where => show(works_for.of(contributor.of("zipline")))
  employers of the maintainers of cronbox's dependencies => show(works_for.of(maintainer.of(depends_on.of("cronbox"))))
  what relies on something remy chau maintains => show(package[depends_on(package[maintainer("Remy Chau")])])
  sizes of the libraries netprobe needs => show(depends_on.of("netprobe"), size_kb)
  mit licensed typescript packages => show(package[licensed_under("MIT"), written_in("TypeScript")])
  what uses both quickcsv and mathlite => show(package[depends_on("quickcsv"), depends_on("mathlite")])
  anything in ruby or haskell => show(package[written_in("Ruby") or written_in("Haskell")])
  how many dependents does tinyhttpx have => show(package[depends_on("tinyhttpx")], count(package))
  how many dependencies does tinyhttpx have => show(depends_on.of("tinyhttpx"), count(package))
  most depended on package => show(top(package, count(~depends_on)))
  five packages with the most contributors => show(top(package, count(contributor), 5))
  who maintains the most downloaded library => show(maintainer.of(top(package, weekly_downloads)))
  heaviest dependency of templar => show(top(depends_on.of("templar"), size_kb))
  what does the most followed dev contribute to => show(package[contributor(top(developer, followers))])
  what depends on the buggiest package => show(package[depends_on(top(package, open_issues))])
  which license is used most => show(top(license, count(~licensed_under)))
  zero dependency packages => show(package[not depends_on])
  libraries nothing else uses => show(package[not ~depends_on])
  contributors who maintain nothing => show(contributor[not ~maintainer])
  apache packages that are not forks => show(package[licensed_under("Apache"), not fork_of])
  packages with just one maintainer and over 100 open issues => show(package[count(maintainer) == 1, open_issues > 100])
  what gets more installs than sockeye => show(package[weekly_downloads > of(weekly_downloads, "sockeye")])
  dina roth's packages last released before 2023 => show(package[maintainer("Dina Roth"), last_release < 2023])
  total size of fastgrid's dependencies => show(depends_on.of("fastgrid"), sum(size_kb))
  downloads by language => show(package, sum(weekly_downloads), by(written_in))
  list each dev with the number of packages they maintain => show(developer, label, count(~maintainer))
  packages having more contributors than maintainers => show(package[count(contributor) > count(maintainer)])
  latest version number of logwell => lacks("version number")
  deprecated dependencies of authkit => lacks("deprecated")
  milo brandvold's email => lacks("email")
  packages written in cobol => lacks("cobol")
  test coverage of the most downloaded package => lacks("test coverage")
  who sponsors cachet => lacks("sponsors")
