# How the names of the files begin that lie beside data to describe it. Spaces, hyphens and case do not count.
accompanying:
  [readme, about, licence, license, copying, notice, terms, citation, authors, credits, source, changelog, changes,
   contributing, codeofconduct, codebook, datadictionary, metadata, requirements, 说明]
