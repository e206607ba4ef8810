frames:
  ruined-keep:
    homes:
    - titles: [Who Opened the Gate, The Eleventh Month, Traitor’s Night]
      trouble: war
      centrepiece: Traitor’s Cage
      shape: whodunnit
      opening: This keep fell because someone opened the postern, and its dead garrison hangs a stranger for it every year. They blame the cook, whose granddaughter they have now caught. It was the Constable’s lady, who did it to save her starving child. She still walks here, and says nothing.
      hook: A pedlar’s wife went into the ruin to get out of the rain, and the gate shut by itself. A dead sentry tells her husband that she has a traitor’s blood, and hangs at dusk. He would hear three proofs to the contrary.
      rule: The keep is as it was on its last night to anyone who is fasting, and a ruin to anyone who has eaten. Fallen floors bear the hungry.
      rulings:
      - A turn without food or drink is enough, here. One bite brings the ruin back.
      - The dead can touch only the hungry, and only the hungry can find proofs.
      tick: after a false accusation
      solution:
      - The party goes hungry, and walks into the siege. They question the garrison, at <at hub>.
      - They search <at side>, <at far> and <at near>, eating to escape when they are cornered.
      - They accuse the lady before her husband, at <at deep>.
      showdown:
        begins: The Constable has the rope ready. At his wife’s name he draws his sword, and she stands silent.
        each-round: One proof can be shown, by someone fasting. The Constable attacks that person. The garrison hoists the prisoner, who can last four rounds.
        won: At the third proof, or if her child is brought, the lady confesses. Feeding the prisoner drops her out of the noose, into the ruin.
        lost: The party is thrown from the wall [harm 2 dodge], into the ditch. There is time to climb back once.
      pieces:
        lord:
          who: the Constable
          at: deep
          look: A gaunt man in armour far too big for him.
          text: He stands <spot>, beside a living woman in a noose.
          wants: the traitor
          manner: Is just, except about his wife. He says that only he, she and the cook had keys.
          threat: {rank: 4, armour: 2}
        men:
          who: the garrison
          at: hub
          look: Eight skeletal men, boiling a belt.
          text: They stand their watch <spot>.
          wants: to have died for something
          manner: Kill anyone whom they catch with food. They recall that the lady’s child stopped crying, two days before the end.
          threat: {rank: 2, number: 8, armour: 1}
        lady:
          who: Lady Maude
          at: side
          look: A woman with bitten lips, rocking an empty cradle.
          text: She sits <spot>.
          wants: nobody to know
          manner: Says that her son died. She follows the party, and puts bread in their mouths when they are near a proof.
          threat: {rank: 2}
          special: She pushes people where the floor is gone [harm 2 dodge].
      things:
      - at: side
        text: The cradle holds no body. Under its blanket is a white loaf, stamped with the besiegers’ mark.
        rumour: There was a smell of new bread at <where>.
        proof: yes
      - at: far
        text: A small grave lies <spot>. It holds a bundle of rags, and a safe conduct for one infant.
        rumour: The lady buried her son at <where>, and let nobody help.
        proof: yes
      - at: near
        text: The postern key lies <nook>, on a blue silk ribbon. The cook’s is still on his belt, beside his bones.
        rumour: Something was dropped that night at <where>.
        proof: yes
      uses:
      - A crust lies <nook>, enough for three bites.
      - The keep’s treasure [worth 4] lies high up <spot>, on a floor that fell long ago [harm 3 dodge].
      - A besiegers’ stone lands <spot> once in every turn [harm 2 dodge]. It strikes only the hungry.
      levers:
      - at: door
        text: The pedlar waits <spot>. He has the Constable’s eyes, and a blue ribbon handed down in his family. He is the child’s grandson.
        snag: He must fast, and be brought to the lady alive. The garrison takes him for a spy.
        rumour: Look well at the man who waits at <where>.
      secrets:
      - at: far
        text: The besiegers’ letter lies <nook>. They swore to spare everyone if the gate was opened. The Constable had refused the same terms for months.
        out: Exposed, the lady says that he let two hundred starve for his pride. The garrison had never heard of the terms. They ask the party which of the two to hang.
        end: Whoever is hanged stays here alone. If the party says neither, the dead must forgive both, and need persuading.
        rumour: A letter from outside got as far as <where>.
      steps:
      - text: The lady goes to dig up the grave. That proof is gone by the next step, unless she is stopped.
        move: {lady: far}
      - text: The garrison hunts for hoarded food, and searches the party at sword point.
        move: {men: near}
      - text: The postern opens, and the last assault pours through every path [harm 2 dodge]. The garrison falls back on its lord.
        move: {men: deep}
      - text: The pedlar’s wife is hanged. Next year they will want her daughter.
      gate:
        text: In the siege a barred door stands here. In the ruin there is a gap, over a long drop [harm 2 dodge].
        ways: Eat to pass the door, and fast to cross the floor, or use a rope.
      wandering:
      - A starving soldier [threat 2] follows the party with a flensing knife.
      - Burning pitch comes over the wall [harm 2 dodge].
      - The cook’s ghost offers a ladle of nothing, and swears that he was asleep.
      errands:
      - goal: the chaplain
        lead: A thin chanting comes from within.
        text: The chaplain kneels <spot>, among men who have turned cannibal [threat 2]. He heard her confession. Rescued, he nods when she is named, and that is a proof.
      - goal: the enemy’s herald
        lead: A torn white flag hangs here.
        text: A dead herald [threat 3] waits <spot>. He took the baby from her arms, and says so to anyone who beats him fairly. That is a proof.
      ends:
      - If the truth is told, the siege ends, and the keep is only stones. The pedlar gives his pack [worth 2].
      - If not, the party is hungry for a year, whatever it eats.
