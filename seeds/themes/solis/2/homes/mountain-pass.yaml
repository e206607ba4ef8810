frames:
  mountain-pass:
    homes:
    - trouble: giants
      titles:
      - Back to Back
      - The Thousand-Year Sulk
      - Mother Says She’s Sorry
      opening: The peaks here are two sulking giants, and this pass is the gap in their bed. Huge relations keep visiting, to no effect. Now the couple’s small son, Molehill, carries forged apologies between them. If they make up, they will crush the autumn caravan.
      signs:
      - Warm salt water trickles <spot>. One of the mountains is crying.
      - Someone has practised spelling SORY on a slate, and hidden it <nook>.
      - A milestone stands <spot>, freshly cracked. The pass was wider yesterday.
      - Uprooted pines lie <spot>, tied in a bunch, with a forged card.
      clock:
      - The northern peak sighs, and snow slides off its shoulder.
      - A ridge lifts, opens five fingers and reaches across the sky.
      - The giants roll together and embrace. There is no pass.
      want:
        who: Caravan Mistress Dolma
        text: Caravan Mistress Dolma stands <spot>, with six hundred people strung out behind her. She offers ten loaded yaks for stopping <foe>.
      foe:
        who: Molehill
        text: Molehill, a bear-sized giant boy, letters an apology <spot>. He bowls boulders at meddlers, believes anything written, and has never been hugged.
      levers:
      - text: A spare slate and chalk are stowed <nook>. Forge a note from both parents, saying “Wait until spring, love”, and <foe> will obey.
        rumour: The boy keeps his spare writing things at <where>, and guards them badly.
      - text: A cheesemaker sits <spot>, mother of twelve, with enormous arms. Get her past the boulders to hug <foe>, and he will sleep until spring.
        rumour: Someone at <where> keeps asking who is looking after that child.
      secrets:
      - text: <want> keeps a book of insults <nook>. Her family reads them to each giant, in the other’s name, to keep the road open.
        rumour: Every caravan sends one person to <where>, with a speaking trumpet.
      - text: A pilgrim who understands mountains sits <spot>. Both giants know the notes are forged. Stop <foe> now, and neither will find the courage again.
        rumour: A holy man near <where> claims that the mountains are only pretending.
      wandering: An eagle labours past with a slate from <foe>, covered in kisses.
      beyond: The giants’ boy used to play house here, all by himself. It is the place to look for whatever might soothe <foe>.
