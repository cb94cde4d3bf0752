tables:
  namespace:
    ns_code: id NS-
    ns_description: {each: [Tutorial, Reference, Policy, Glossary]}
  editor:
    editor_id: id
    login: {each: [mossy, quillon, abacus9, fernleaf, dotty, harrow, kelpie, vesper]}
    role: [admin, reviewer, contributor]
    registered: 2016-01-01..2022-12-31
  page:
    page_id: id
    title: {each: [Getting started, Style guide, Install guide, Templates, Backups, Shortcuts, Licensing, Search tips, Tables, Permissions, Uploads]}
    ns_code: -> namespace
    size_bytes: 300..60000
    num_watchers: 0..90
    protected: [yes, no]
  revision:
    rows: 40
    revision_id: id
    page_id: -> page
    editor_id: -> editor
    saved_on: 2023-01-01..2025-06-15
    lines_added: 0..200
    lines_removed: 0..120
  hyperlink:
    rows: 24
    hyperlink_id: id
    source_page_id: -> page
    target_page_id: -> page
    clicks: 0..3000
headings:
  size_bytes: [length, len_b]
  num_watchers: [followers, n_watch]
  role: [user group, grp]
  saved_on: [edit date, rev_dt]
questions: |
  List the titles of protected pages. => show(page[protected], title)
  Which pages are locked? Give their titles. => show(page[protected], title)
  Which page has the most incoming hyperlinks? => show(top(page, count(~target_page)))
  Find the page that is most often the target of a link. => show(top(page, count(~target_page)))
  Give the title and size of the page with the most outgoing links. => show(top(page, count(~source_page)), title, size_bytes)
  Which pages does nothing link to? => show(page[not ~target_page])
  Show pages that are never a link target. => show(page[not ~target_page])
  Which pages does Backups link to? => show(target_page.of(hyperlink[source_page("Backups")]))
  Which pages link to Backups? => show(source_page.of(hyperlink[target_page("Backups")]))
  Find the source pages of hyperlinks pointing at "backups". => show(source_page.of(hyperlink[target_page("Backups")]))
  How many links go out from the Style guide? => show(hyperlink[source_page("Style guide")], count(hyperlink))
  Sum the clicks for each target page. => show(hyperlink, sum(clicks), by(target_page))
  Count the hyperlinks that lead to protected pages. => show(hyperlink[target_page(page[protected])], count(hyperlink))
  Which pages are the source of at least three hyperlinks? => show(page[count(~source_page) >= 3])
  What is the target page of the most clicked link? => show(target_page.of(top(hyperlink, clicks)))
  Return the login and role of the editor with the most revisions. => show(top(editor, count(revision)), login, role)
  Who made the most edits? Show login and role. => show(top(editor, count(revision)), login, role)
  Which editors have not revised Templates? => show(editor[not revision[title == "Templates"]])
  Who edited both Tables and Uploads? => show(editor[title == "Tables", also(title == "Uploads")])
  Find editors with a revision of page Tables and a revision of page Uploads. => show(editor[title == "Tables", also(title == "Uploads")])
  Which pages were revised by mossy but not by dotty? => show(page[login == "mossy", not revision[login == "dotty"]])
  Show each page title with its namespace description. => show(page, title, ns_description)
  What are the code and description of the namespace with the most pages? => show(top(namespace, count(page)), ns_code, ns_description)
  Which namespace is used by most pages? Give the code and the description. => show(top(namespace, count(page)), ns_code, ns_description)
  How many revisions were made to Policy pages? => show(revision[ns_description == "Policy"], count(revision))
  Count the edits on pages in the namespace described as policy. => show(revision[ns_description == "Policy"], count(revision))
  How many different editors have worked on Licensing? => show(revision[title == "Licensing"], count(editor_id))
  For each editor, total the lines added and the lines removed. => show(revision, sum(lines_added), sum(lines_removed), by(editor))
  How many lines did each editor add and how many did they remove? => show(revision, sum(lines_added), sum(lines_removed), by(editor))
  Give the ids of revisions that removed more lines than they added. => show(revision[lines_removed > lines_added], revision_id)
  Show the page title, editor login and date of the latest revision. => show(top(revision, saved_on), title, login, saved_on)
  How many watchers does Shortcuts have? => show(page[title == "Shortcuts"], num_watchers)
  Which pages are larger than average? => show(page[size_bytes > mean(size_bytes)])
  Find pages whose size in bytes exceeds the mean size. => show(page[size_bytes > mean(size_bytes)])
  List titles by number of watchers, fewest first. => show(page, title, asc(num_watchers))
  Show title and revision count for pages with more than 3 revisions. => show(page[count(revision) > 3], title, count(revision))
  Which pages were edited over three times? List the title and the number of edits. => show(page[count(revision) > 3], title, count(revision))
  What are the distinct roles of editors who revised a protected page? => show(editor[protected], role, distinct)
  Which titles end with guide? => show(page[ends_with(title, "guide")], title)
  How many editors hold each role? => show(editor, count(editor), by(role))
  Give each role and its number of editors. => show(editor, count(editor), by(role))
  List logins of admins or reviewers registered before 2020. => show(editor[role in ["admin", "reviewer"], registered < 2020], login)
  Who has edited the biggest page? => show(editor[top(page, size_bytes)])
  Count the pages with no revision in 2025. => show(page[not revision[saved_on == 2025]], count(page))
  What is the average size of pages for each namespace code? => show(page, mean(size_bytes), by(ns_code))
  Which editors registered after kelpie? => show(editor[registered > of(registered, "kelpie")])
  In which year were the most revisions saved? => show(top(year(saved_on), count(revision)))
  Find the maximum and the average clicks of the hyperlinks. => show(hyperlink, max(clicks), mean(clicks))
  What are the ids and titles of the 4 most watched pages? => show(top(page, num_watchers, 4), page_id, title)
  How many pages have between 10 and 50 watchers? => show(page[between(num_watchers, 10, 50)], count(page))
  Which namespaces contain no protected page? => show(namespace[not page[protected]])
  Which role has added the most lines overall? => show(top(role, sum(lines_added)))
  Which pages have more watchers than the least watched Tutorial page? => show(page[num_watchers > min(num_watchers, ns_description == "Tutorial")])
  Count revisions by editors who are not admins. => show(revision[role != "admin"], count(revision))
  Is there a link from Tables to Permissions? => whether(hyperlink[source_page("Tables"), target_page("Permissions")])
  List the logins in reverse alphabetical order. => show(editor, login, desc(login))
  Give editor logins from Z to A. => show(editor, login, desc(login))
  How many of harrow's revisions were reverted? => lacks("reverted")
  Show the title and language of each page. => lacks("language")
  Which editors have made no revision? => show(editor[not revision])
