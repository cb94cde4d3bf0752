documents:
  delivery.md: |
    # Delivery

    Standard shipping is $6 and takes four to six days. Express is $15. Orders
    above $80 travel free. Parcels leave our warehouse in Reno and are carried
    by Pronghorn Freight. We deliver to Canada, Mexico and Japan as well as at
    home. We cannot send stove fuel by air because it is flammable. Summit Club
    is our loyalty scheme; members earn two points per dollar.
  returns.txt: |
    You can return unused gear within 60 days, or sale items within 14. Refunds
    are processed in five business days. A return slip is the prepaid label
    inside your parcel. Tents are guaranteed for eight years and boots for two.
    Repairs are handled by Nell Ostrow. She has mended over 3,000 tents.
    Ridgeback Outfitters is the parent company of Talus Gear, whose products we
    also service.
questions: |
  express shipping cost => $15
  How long does standard delivery take? => four to six days
  How long does express delivery take? => -
  What is the threshold for free shipping? => $80 | above $80
  Where are orders sent from? => Reno | our warehouse in Reno
  Which courier is used? => Pronghorn Freight
  How many points do I get? => two points per dollar | two
  When do points expire? => -
  return window for unused gear => 60 days | within 60 days
  How fast will I get my money back? => five business days | in five business days
  tent warranty => eight years | for eight years
  backpack warranty => -
  How long are boots covered? => two | for two
  Who fixes damaged gear? => Nell Ostrow
  How many tents has Ostrow repaired? => over 3,000 | 3,000
  How much does a repair cost? => -
  Who owns Talus Gear? => Ridgeback Outfitters
  When was Talus Gear founded? => -
  What is Summit Club? => our loyalty scheme | loyalty scheme
  What is a return slip? => the prepaid label inside your parcel
  Which foreign countries do you ship to? => Canada, Mexico and Japan
  What is the relationship between Ridgeback Outfitters and Talus Gear? => parent company | the parent company | Ridgeback Outfitters is the parent company of Talus Gear
  Why can't fuel go by plane? => because it is flammable | it is flammable
  Who wrote the Odyssey? => -
