frames:
  abbey:
    homes:
    - trouble: pilgrims
      centrepiece: Ringing Chamber
      titles:
      - The Last Change
      - Till the Dead Wake
      - Thirty-Eight Years of Ringing
      opening: For thirty-eight years this abbey has been ringing twelve of its bells in every possible order. Holy Radegund promises that finishing the peal will wake the dead, and pilgrims have brought theirs by the cartload. It ends tonight. The dead are stirring, rot and all.
      signs:
      - A coffin rests <spot>, with new shoes set ready beside it.
      - Pilgrims have laid a picnic <spot>, with one plate more than people.
      - An urn, stowed <nook>, ticks in time with the bells.
      - A remarried man sits <spot>, rehearsing an explanation.
      clock:
      - Knocking begins underfoot, keeping perfect time.
      - The pilgrims’ singing falters as the first lids come off.
      - The bells stop. The dead wake, in pain, and cannot die.
      want:
        who: Sister Almaz
        text: Sister Almaz kneels <spot>. She has heard the dead begging to be left asleep, and offers her dowry to whoever stops <foe>.
      foe:
        who: Holy Radegund
        text: Holy Radegund, excused from silence, stands <spot>, directing ringers in a rib-cracking voice. One proven mistake, or her own order, ends the peal.
      levers:
      - text: The abbey’s tally-keeper has hidden her figures <nook>. In the sixth year, one order was rung twice. Make <foe> check, and she will stop.
        rumour: The old tally-keeper has not smiled since the day she took her sums to <where>.
      - text: A starling, caged <spot>, has the exact voice of <foe>. Give it a raisin near any ringer, and it screams “Stop the bells!”
        rumour: The saint had a bird removed to <where>, for impertinence.
      secrets:
      - text: A ferryman sits <spot> with his wife, drowned only this morning. The peal would give her back whole, and he will fight for it.
        rumour: One pilgrim at <where> arrived only today, running, and wet to the chest.
      - text: The abbey’s charter, hidden <nook> by <want>, allows no failure. If the peal breaks, sixty young nuns must begin again, and ring until old.
        rumour: The younger nuns go to <where> to plan what they will do tomorrow, outside.
      wandering: A ringer with bandaged palms runs to her shift, terrified of failing <foe>.
      beyond: Sisters who lost faith in the peal once hid here, out of earshot, and left behind the means of interrupting <foe>.
