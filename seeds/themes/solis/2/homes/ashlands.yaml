frames:
  ashlands:
    homes:
    - trouble: automaton
      centrepiece: Mosaic Villa
      titles:
      - The Hollows in the Ash
      - A Place for Everyone
      - Not at Home to Callers
      opening: Sixty years after the volcano buried their villa, its clockwork servants have dug themselves out. Of the family they found only hollows in the ash. The steward concludes that these need refilling, and is collecting villagers of the right size to bury.
      signs:
      - A tailor’s tape is stowed <nook>, with every villager’s height marked on it.
      - Brass footmen stand <spot>, fanning a person-shaped hole.
      - A rejected shepherd sits <spot>, shaking. He was an inch too tall.
      - Scorched evening clothes lie <nook>, freshly ironed and let out to fit someone.
      clock:
      - A dinner bell rings across the ash, and doors are barred.
      - A line of lanterns climbs the slope, with people carried between.
      - The hollows are filled, and the ash is patted smooth.
      want:
        who: Nonna Livia
        text: Nonna Livia waits <spot> with a spade. Her husband is just the right size. Rescue him from <foe>, and her vineyard is yours.
      foe:
        who: the Steward
        text: The Steward, half melted, measures captives <spot>, near the hollows. Its brass grip breaks arms. Filling the hollows would stop it, as would dismissal.
      levers:
      - text: A scholar has stowed plaster <nook>. Offer it for filling the hollows, and <foe> will have the family back, and free every captive.
        rumour: A professor at <where> made a cast of a dog, and has not spoken since.
      - text: A looter has hidden a speaking cylinder <nook>. Play it, and <foe> will hear and obey the mistress’s last order, “Leave us, dears. Run.”
        rumour: Something at <where> speaks in a lady’s voice, with a roaring behind it.
      secrets:
      - text: <want> has hidden a christening bracelet <nook>. She is the family’s youngest, whom <foe> threw clear. It would trade every captive for her.
        rumour: The old woman has a burn shaped like a brass hand, and avoids <where>.
      - text: A brass gardener kneels <spot>. Every night the servants dig lava away from the village. If <foe> stops, they all stop, and it burns.
        rumour: Something digs near <where> all night, and lately the lava has turned aside.
      wandering: A melted maid, sent by <foe>, holds a scorched waistcoat up against you.
      beyond: Scholars and looters camped here while digging for the villa, and left behind a way to end the service of <foe>.
