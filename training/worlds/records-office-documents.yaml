tables:
  Ref_Document_Types:
    document_type_code: {each: [CTR, MEM, RPT, POL, MIN, SPC]}
    document_type_description: {by: document_type_code, keys: [CTR, MEM, RPT, POL, MIN, SPC], values: [Contract, Memo, Report, Policy, Minutes, Specification]}
  Ref_Roles:
    role_code: {each: [CL, AR, MG, AU, TR]}
    role_description: {by: role_code, keys: [CL, AR, MG, AU, TR], values: [Clerk, Archivist, Manager, Auditor, Trainee]}
  Employees:
    employee_id: id E
    name: {each: [Marta Quill, Deon Farrow, Elsa Brink, Raj Pillai, Owen Stack, Tina Moravec, Hal Jessop, Nia Corbin, Paul Ebner, Lena Voigt, Jo Tarrant]}
    role_code: -> Ref_Roles
    city: [Ottawa, Halifax, Regina]
    hire_year: 1998..2024
    salary: 38000..110000
  Documents:
    document_id: id
    title: {each: [Flood Plan, Budget Review, Lease Renewal, Travel Rules, Annual Review, Fire Drill Notes, Vendor Terms, Data Retention, Parking Plan, Roof Survey, Pension Update, Board Summary, Fleet Audit, Hiring Guide, Water Study, Office Move]}
    document_type_code: -> Ref_Document_Types
    written_by: -> Employees
    approved_by: -> Employees
    date_created: 2019-01-01..2025-05-01
    pages: 1..240
    version_no: 1..9
    access_count: 0..900
    language: [English, French]
    status: [draft, published, withdrawn]
    confidential: [1, 0]
headings:
  pages: [page count, pp]
  access_count: [times viewed, n_views]
  salary: [annual pay, sal]
  language: [written in, lang]
  hire_year: [year joined, yr_hired]
questions: |
  Show the number of documents on file. => show(document, count(document))
  Show all document ids, titles and page counts. => show(document, document_id, title, pages)
  Show all role codes and role descriptions. => show(role, role_code, role_description)
  Show the description of document type RPT. => show(document_type[document_type_code == "RPT"], document_type_description)
  Show the type code whose description is "Policy". => show(document_type[document_type_description == "Policy"], document_type_code)
  How many document types are defined? => show(document_type, count(document_type))
  Show each type code and the number of documents of that type. => show(document, count(document), by(document_type_code))
  Show the code and description of the most used document type. => show(top(document_type, count(document)), document_type_code, document_type_description)
  Show the type codes not used by any document. => show(document_type[not document], document_type_code)
  Show the descriptions of types with fewer than 3 documents. => show(document_type[count(document) < 3], document_type_description)
  Show the titles of all memos. => show(document[document_type_description == "Memo"], title)
  Show the names of the staff who work as archivists. => show(employee[role_description == "Archivist"], name)
  Show the role description and the number of employees for each role. => show(role, role_description, count(employee))
  Which role has the fewest workers? Show its code and description. => show(bottom(role, count(employee)), role_code, role_description)
  Show the roles that nobody holds, by description. => show(role[not employee], role_description)
  Show the name, role description and hiring year of Raj Pillai. => show(employee[name == "Raj Pillai"], name, role_description, hire_year)
  Who authored the most documents? Show the id and the name. => show(top(employee, count(~written_by)), employee_id, name)
  Show the name of the employee who signed off the most documents, and the count. => show(top(employee, count(~approved_by)), name, count(~approved_by))
  Show the names of employees who have not written anything. => show(employee[not ~written_by], name)
  Show the ids of employees who have both written and approved documents. => show(employee[~written_by, ~approved_by], employee_id)
  Show the names of staff who approved a document but never wrote one. => show(employee[~approved_by, not ~written_by], name)
  Show the ids and names of those who neither wrote nor approved any document. => show(employee[not ~written_by, not ~approved_by], employee_id, name)
  Show the title, author and approver of each published document. => show(document[status == "published"], title, written_by, approved_by)
  Show the titles and creation dates of files drafted by Elsa Brink. => show(document[written_by("Elsa Brink")], title, date_created)
  How many papers did Owen Stack authorise? => show(document[approved_by("Owen Stack")], count(document))
  Show the name and city of the author of Flood Plan. => show(written_by.of("Flood Plan"), name, city)
  Show the number of distinct approvers. => show(document, count(approved_by))
  Show the titles of documents written by someone based in Halifax. => show(document[written_by(employee[city == "Halifax"])], title)
  Show every employee's name with the number of documents he or she wrote. => show(employee, name, count(~written_by))
  Show the names of employees who approved at least two documents. => show(employee[count(~approved_by) >= 2], name)
  Show the id and title of documents having the substring 'Review' in the title. => show(document[contains(title, "Review")], document_id, title)
  Show the title and view count of the most viewed document. => show(top(document, access_count), title, access_count)
  Show the titles of the four shortest documents. => show(bottom(document, pages, 4), title)
  Show the titles of documents accessed more often than the average. => show(document[access_count > mean(access_count)], title)
  Show the lowest version number and the highest one. => show(document, min(version_no), max(version_no))
  Show the total and average page count per language. => show(document, sum(pages), mean(pages), by(language))
  Show all distinct statuses. => show(status)
  Show the titles in descending order of creation date. => show(document, title, desc(date_created))
  Show the ids of documents that are either contracts or reports. => show(document[document_type_description in ["Contract", "Report"]], document_id)
  Show the type codes that have documents in both English and French. => show(document_type[language == "English", also(language == "French")], document_type_code)
  How many confidential drafts are there? => show(document[confidential, status == "draft"], count(document))
  Show the name and pay of the best paid clerk. => show(top(employee[role_description == "Clerk"], salary), name, salary)
  Show the cities with more than 3 employees. => show(city[count(employee) > 3])
  Show the average salary for each role code. => show(employee, mean(salary), by(role_code))
  Show names and cities of the workers hired before 2010, ordered by name. => show(employee[hire_year < 2010], name, city, asc(name))
  Show the title and the type description of the longest document. => show(top(document, pages), title, document_type_description)
  Show the version and the type code of documents with a version above 5. => show(document[version_no > 5], version_no, document_type_code)
  Show the names of employees earning less than every manager. => show(employee[salary < min(salary, role_description == "Manager")], name)
  Show the status shared by the most documents. => show(top(status, count(document)))
  Show the number of documents created in 2022 or 2023. => show(document[date_created == 2022 or date_created == 2023], count(document))
  Show the titles of documents that are not withdrawn and exceed 100 pages. => show(document[status != "withdrawn", pages > 100], title)
  Show the type descriptions whose documents were viewed more than 1000 times in all. => show(document_type[sum(access_count) > 1000], document_type_description)
  Show the names and salaries of the people who approved confidential documents. => show(approved_by.of(document[confidential]), name, salary)
  Show the titles of documents of the same type as Roof Survey. => show(document[same(document_type_code, "Roof Survey")], title)
  Show the role codes held by employees in Ottawa but by none in Regina. => show(role[city == "Ottawa", not employee[city == "Regina"]], role_code)
  Show all information about employees. => show(employee, everything)
  Show the count of different languages the documents are in. => show(document, count(language))
  Show the title and shelf location of each contract. => lacks("shelf location")
  Show the department with the most employees. => lacks("department")
  Show the ids of documents destroyed in 2023. => lacks("destroyed")
