frames:
  observatory:
    homes:
    - trouble: fallen-star
      centrepiece: Great Telescope
      titles:
      - The Fixed People
      - Our Turn to Look
      - A Catalogue of Persons
      opening: Stars wandered freely until this observatory gave them numbers, and few have moved since. Now Number Sixty-One has torn loose and come down the telescope to return the favour. It is cataloguing the staff, and fixing them in mid-air in pleasing patterns.
      signs:
      - A laundress hangs motionless <spot>, a yard up. Only her eyes move.
      - Burnt lines join three fixed porters <spot>. They are labelled The Teapot.
      - A page of the catalogue, stowed <nook>, has one hole scorched through it.
      - A sparrow is stopped in mid-flight <spot>, with a tiny number beside it.
      clock:
      - A clear, cold voice starts counting, and your feet feel heavy.
      - The fixed people begin to shine, and rise a little.
      - The catalogue is complete. A new constellation appears, with faces.
      want:
        who: Astronomer Parvin
        text: Astronomer Parvin stands <spot>, fixed from the waist down. She offers her glass, which sees through walls, for getting her staff back from <foe>.
      foe:
        who: Number Sixty-One
        text: Number Sixty-One stands <spot>, tall and blinding. Whoever it watches for three breaths is fixed fast. It needs clear air, and misses its name.
      levers:
      - text: A shepherd who knows the star’s old name waits <spot>. Get him near enough to call it, and <foe> will free everyone and go.
        rumour: A shepherd came to <where> to ask what had become of Little Stray Goat.
      - text: An assistant has hidden his foul pipe <nook>. Blow smoke around <foe>, and it must abandon the night’s observations, which releases everyone.
        rumour: Smoking is forbidden, yet somebody keeps coughing near <where>.
      secrets:
      - text: <want> has hidden a proof <nook>. If <foe> is beaten or satisfied, every star comes unfixed, and no ship will find home.
        rumour: The astronomer did one calculation at <where>, and then asked for brandy.
      - text: A fallen roofer hangs <spot>, fixed an inch from the ground. If <foe> releases anyone, it releases everyone, and he lands at full speed.
        rumour: A roofer slipped from high above <where>, and no one heard him land.
      wandering: A clerk flees bareheaded from <foe>. His hat remains behind, in mid-air.
      beyond: Shepherds and off-duty assistants watch the sky from here, and know how a star like <foe> could be put off its work.
