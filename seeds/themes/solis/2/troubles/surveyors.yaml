troubles:
  surveyors:
    signs:
    - A striped pole stands <spot>. Move it, and the distance moves too.
    - Brown contour lines run <spot>, just high enough to trip on.
    - Stowed <nook> is a spare half mile, tightly rolled.
    - An enormous thumbprint has appeared <spot>, with ridges like a ploughed field.
    - Crumbs of india rubber lie <spot>, where something used to be.
    - A potted compass rose is hidden <nook>. Its longest thorn points north.
    - The words NOT TO SCALE hover <spot>, above a mouse as big as bread.
    - Someone has hidden a pencil stub <nook>, good for one short footpath.
    - A chain bearer sleeps <spot>, with a benchmark painted on his forehead.
    - Cross-hatching darkens everything <spot>, and comes off on your clothes.
    - A field book, left <nook>, lists you as a temporary obstruction.
    - Unsurveyed beetles shelter <nook>, keeping very quiet.
    - A brass theodolite stands <spot>. Whatever you sight through it cannot move.
    - One fat cherub sits <spot>, fallen from a margin, blowing steadily north-east.
    - A ring of tea, six feet wide, is drying <spot>.
    - Cancelled place names are bundled <nook>. Reading one makes you homesick.
    spread:
    - The survey reached this place a week before the trouble with <foe>, and the pencil has not been inked yet.
    - This place used to be much farther from <want>, and things have shaken loose in the move.
    - Two surveyors measured this place for <foe> and got different answers. Both are now correct, and there is room between them to hide things.
    - A dotted line links this place with <want>, and people who follow it find valuables that the map leaves out.
    - This place lies under a crease in the map, where <foe> cannot see it clearly, so the neighbours have brought their valuables.
    - Junior surveyors practised on this place, out of sight of <foe>, and ran away from the results without their kit.
    wandering:
    - Two assistants stretch a chain between you, and ask you to stay that way.
    - A displaced signpost hops along, trying each direction in turn.
    - An old woman carries her address in a basket, looking for somewhere to live.
    - Three tiny figures, included for scale, hurry to stand beside you.
    plots:
    - titles: [The Red Line, Partition, Which Side Were You On]
      avoid: [fortress, mountain-pass]
      opening: Two distant governments have agreed a border, and Commissioner Thring is ruling it through here. Once it is finished, whatever it divides can never meet again, families included.
      clock:
      - A thin red line creeps past your feet, humming.
      - Voices from across the line turn into a foreign language.
      - The line closes. Each side sees only blank paper beyond it.
      want:
        who: Nasreen
        text: Nasreen stands <spot>, her sister just across the line. Every household on both sides will shelter whoever makes <foe> put down his pen.
      foe:
        who: Commissioner Thring
        text: Commissioner Thring works <spot>, head bowed. His pen can part hand from wrist. He could not continue if he saw whom he divides.
      levers:
      - text: The Commissioner’s son sits <spot>, secretly courting across the border. Stand him on the line, and <foe> will have to look up.
        rumour: A well-dressed young foreigner is learning the local endearments at <where>.
      - text: The midwife has left her register <nook>, showing who belongs to whom. Read it aloud, and <foe> cannot hold the pen straight.
        rumour: The woman who delivered everybody took her big book to <where>.
      secrets:
      - text: Two couriers wait <spot>, one from each army. Unless <foe> finishes the border tonight, both sides march, and the battle will be here.
        rumour: Two couriers in different uniforms called at <where>, and both were smiling.
      - text: A family waits <spot>, praying for the line to close. The brothers of <want> burned their home, and only the border will stop them.
        rumour: Some people with burned luggage are at <where>, asking how much longer.
      wandering: A dog runs beside the line that <foe> drew, whining at its master.
      beyond: Before he stopped looking at people, <foe> lodged here. It holds a reminder that would make his hand shake.
    - titles: [The Village That Wasn’t, A Deliberate Mistake, Errata]
      opening: A mapmaker invented the hamlet of Little Fibbing, and it came true. Its people have fled here from the second edition’s corrector, who is rubbing them out.
      clock:
      - A rubbing sound begins, and pink crumbs drift by.
      - Fleeing villagers pass, some of them only in outline.
      - The edition is corrected. You forget whom you were helping.
      want:
        who: Mayor Sic
        text: Mayor Sic of Little Fibbing waits <spot>, slightly smudged. Save his people from <foe>, and have any estate that you can draw.
      foe:
        who: Corrector Ueda
        text: Corrector Ueda stands <spot> with an eraser like a loaf. One stroke removes a limb. She spares anything confirmed by an independent source.
      levers:
      - text: A copyist hides <spot> with his pirated atlas, which shows Little Fibbing. Coax him into facing <foe>, and she has her confirmation.
        rumour: A man who never had an idea of his own is lying low near <where>.
      - text: The villagers have stuffed their tax demands <nook>. Show <foe> that the Treasury believes in them, and she cannot argue.
        rumour: Even imaginary people get brown envelopes, and theirs end up at <where>.
      secrets:
      - text: A farmer sits <spot>, nearly transparent. Little Fibbing was drawn on top of her real village, which returns only if <foe> finishes.
        rumour: Faint people gather at <where>, and say they were there first.
      - text: The old mapmaker sits <spot>. He invented the birthplace of <foe> too. If you make her check her sources, she will erase herself.
        rumour: The old mapmaker wept at <where> when he heard which corrector was coming.
      wandering: Most of a baker flees from <foe>, carrying his outline over one arm.
      beyond: Little Fibbing’s post and visitors end up here, for want of an address, and with them evidence that <foe> would have to accept.
    - titles: [An Inch to the Mile, Reduced Circumstances, The Shrinking Estate]
      avoid: [catacombs, desert, fortress, glacier, mint, old-forest, sea-caves]
      opening: Baroness Okonjo is taxed by the acre, so she is having her estates redrawn smaller. The shrinking has just reached here, and leaves most people their usual size.
      clock:
      - Everything is a little closer than it was. Shins suffer.
      - The whole place creaks, and fits like last year’s coat.
      - It shrinks to a tablecloth, crushing whatever has not got out.
      want:
        who: Draughtsman Pirlo
        text: Draughtsman Pirlo cowers <spot>. His enchanted pantograph is doing the shrinking. He will shorten any one road for whoever makes <foe> reverse it.
      foe:
        who: Baroness Okonjo
        text: Baroness Okonjo cranks a pantograph <spot>, shrinking objectors to doll size. She would reverse it at once if acres meant profit, or rank.
      levers:
      - text: The estate steward has left <garb> <nook>. Wear it, offer to buy land by the acre, and <foe> will start enlarging.
        rumour: The steward resigned at <where>, and left behind everything that she had charged him for.
      - text: A herald waits <spot>, seating the coronation by size of estate. Have him tell <foe> that she is now behind the dentist.
        rumour: A man at <where> keeps moving one place card farther and farther back.
      secrets:
      - text: Cramped tenants celebrate <spot>. Their rent is by the acre too, so <foe> has accidentally ended their debts. They will fight any enlargement.
        rumour: The tenants held a very cramped party at <where> last night.
      - text: A jar that <want> stowed <nook> holds all the missing acres. He has already sold them, to settlers who arrive tomorrow.
        rumour: Something small at <where> smells of a great deal of hay.
      wandering: A tax inspector, six inches tall since meeting <foe>, demands a lift.
      beyond: A careful accountant uses this place to keep temptations away from <foe>, including one excellent reason for her to want more land.
