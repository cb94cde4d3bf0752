graph: untyped
tables:
  Firm:
    name: {each: [Harlow Birch, Studio Okra, Kessler Dunn, Northgate Works, Alder and Pike, Tamura Partners, Brightwell Group, Osk Atelier, Ferris Lowe, Calloway Sons, Vantor, Mercer Yin]}
  Style:
    name: {each: [brutalist, art deco, postmodern, high-tech, neoclassical]}
  Material:
    name: {each: [brick, concrete, timber, steel, granite]}
  Building:
    name: {each: [Corn Exchange, Pelham Library, Quayside Baths, Lantern House, Eastfield Courts, Orchard Hall, Beacon Tower, Mill Lane School, Tanners Market, Regent Arcade, Foundry Theatre, Marlow Clinic, Juniper Wharf, Albion Pavilion]}
    architect: -> Firm 1..2
    built by: -> Firm 1..2
    structural engineer: -> Firm 1..2
    restored by: -> Firm 1..2
    architectural style: -> Style
    made of: -> Material 1..3
    completed: 1925..2015
headings:
  architect: [designed by, designer]
  built by: [contractor, builder]
  structural engineer: [engineered by, struct_eng]
  restored by: [restorer, renovated_by]
  architectural style: [style, arch_style]
  made of: [material, matl]
  completed: [year finished, yr_built]
questions: |
  the Regent Arcade engineer is who => show(structural_engineer.of("Regent Arcade"))
  who designed Lantern House => show(architect.of("Lantern House"))
  Studio Okra designed buildings => show(thing[architect("Studio Okra")])
  Beacon Tower was put up by whom => show(built_by.of("Beacon Tower"))
  the Corn Exchange contractor => show(built_by.of("Corn Exchange"))
  Kessler Dunn engineered what => show(thing[structural_engineer("Kessler Dunn")])
  who did the renovation of Quayside Baths => show(restored_by.of("Quayside Baths"))
  Orchard Hall was finished when => show(thing[label == "Orchard Hall"], completed)
  what is Pelham Library built from => show(made_of.of("Pelham Library"))
  Regent Arcade is in which style => show(architectural_style.of("Regent Arcade"))
  the brutalist ones => show(thing[architectural_style("brutalist")])
  what was Vantor the restorer of => show(thing[restored_by("Vantor")])
  structures erected by Calloway Sons => show(thing[built_by("Calloway Sons")])
  Marlow Clinic, who engineered it => show(structural_engineer.of("Marlow Clinic"))
  how many timber buildings => show(thing[made_of("timber")], count(thing))
  which practice drew up the plans for Juniper Wharf => show(architect.of("Juniper Wharf"))
  Ferris Lowe were architects on which projects => show(thing[architect("Ferris Lowe")])
  oldest art deco building => show(bottom(thing[architectural_style("art deco")], completed))
  which contractor has built the most => show(top(builder, count(~built_by)))
  did Mercer Yin restore Albion Pavilion => whether(thing[label == "Albion Pavilion", restored_by("Mercer Yin")])
  who built the Harlow Birch designed buildings => show(built_by.of(thing[architect("Harlow Birch")]))
  buildings constructed by Northgate Works were designed by who => show(architect.of(thing[built_by("Northgate Works")]))
  what styles does Osk Atelier design in => show(architectural_style.of(thing[architect("Osk Atelier")]))
  Tamura Partners engineered buildings are made of what => show(made_of.of(thing[structural_engineer("Tamura Partners")]))
  which firms co-designed something with Studio Okra => show(architect[same(~architect, "Studio Okra")])
  Brightwell Group built jointly with whom => show(builder[same(~built_by, "Brightwell Group")])
  fellow engineers of Vantor on a building => show(structural_engineer[same(~structural_engineer, "Vantor")])
  other buildings by the architect of Foundry Theatre => show(thing[same(architect, "Foundry Theatre")])
  the Tanners Market builder also built what => show(thing[same(built_by, "Tanners Market")])
  which places have a restorer in common with Corn Exchange => show(thing[same(restored_by, "Corn Exchange")])
  Eastfield Courts had the same engineers as what => show(thing[same(structural_engineer, "Eastfield Courts")])
  completion years of whatever Alder and Pike restored => show(thing[restored_by("Alder and Pike")], completed)
  who designs postmodern buildings => show(architect.of(thing[architectural_style("postmodern")]))
  what did the Beacon Tower architect restore => show(thing[restored_by(architect.of("Beacon Tower"))])
  Mercer Yin built buildings got refurbished by which firms => show(restored_by.of(thing[built_by("Mercer Yin")]))
  engineers on the granite buildings => show(structural_engineer.of(thing[made_of("granite")]))
  when were Ferris Lowe designed buildings finished => show(thing[architect("Ferris Lowe")], completed)
  who has partnered Kessler Dunn on a restoration => show(restorer[same(~restored_by, "Kessler Dunn")])
  whoever designed Mill Lane School designed what besides => show(thing[same(architect, "Mill Lane School")])
  when were the other buildings by the Lantern House architect completed => show(thing[same(architect, "Lantern House")], completed)
  who designed the buildings that share a contractor with Orchard Hall => show(architect.of(thing[same(built_by, "Orchard Hall")]))
  buildings engineered by the Quayside Baths engineer are in what styles => show(architectural_style.of(thing[same(structural_engineer, "Quayside Baths")]))
  what materials went into the other places restored by the restorer of Regent Arcade => show(made_of.of(thing[same(restored_by, "Regent Arcade")]))
  Pelham Library's designers also designed buildings built by whom => show(built_by.of(thing[same(architect, "Pelham Library")]))
  the structures whose builder also built Marlow Clinic date from which years => show(thing[same(built_by, "Marlow Clinic")], completed)
  restorers of buildings having an architect in common with Juniper Wharf => show(restored_by.of(thing[same(architect, "Juniper Wharf")]))
  who was the engineer for other jobs of the firm that put up Albion Pavilion => show(structural_engineer.of(thing[same(built_by, "Albion Pavilion")]))
  Beacon Tower, what styles are its architect's other buildings => show(architectural_style.of(thing[same(architect, "Beacon Tower")]))
  Corn Exchange restorer restored buildings were designed by who => show(architect.of(thing[same(restored_by, "Corn Exchange")]))
  contractors for projects with the same structural engineer as Foundry Theatre => show(built_by.of(thing[same(structural_engineer, "Foundry Theatre")]))
  the other buildings by the designer of Tanners Market are made from what => show(made_of.of(thing[same(architect, "Tanners Market")]))
  years in which buildings sharing an engineer with Mill Lane School were finished => show(thing[same(structural_engineer, "Mill Lane School")], completed)
  what did the co-architects of Harlow Birch build => show(thing[built_by(architect[same(~architect, "Harlow Birch")])])
  who engineered the buildings restored by the architect of Eastfield Courts => show(structural_engineer.of(thing[restored_by(architect.of("Eastfield Courts"))]))
  style of anything else constructed by the Lantern House builders => show(architectural_style.of(thing[same(built_by, "Lantern House")]))
  what was designed by firms that built Osk Atelier engineered buildings => show(thing[architect(built_by.of(thing[structural_engineer("Osk Atelier")]))])
  places renovated by the same firm as Orchard Hall were erected by whom => show(built_by.of(thing[same(restored_by, "Orchard Hall")]))
  who owns Beacon Tower => lacks("owns")
  how tall are the Studio Okra designed buildings => lacks("tall")
  which cities are the buildings sharing a builder with Corn Exchange in => lacks("cities")
