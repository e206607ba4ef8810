frames:
  ruined-keep:
    homes:
    - titles: [Who Opened the Gate, The Eleventh Month, Traitor’s Night]
      trouble: war
      centrepiece: Traitor’s Cage
      shape: whodunnit
      opening: This keep fell because someone opened the postern, and every year its dead garrison hangs a stranger for it. They blame the cook, whose granddaughter they have now caught. It was the Constable’s wife, Lady Maude, who did it to save her starving son.
      hook: A pedlar’s wife went into the ruin to get out of the rain, and the gate shut by itself. A dead sentry tells her husband that she has a traitor’s blood, and hangs at dusk. Only three proofs of another’s guilt will save her.
      rule: Whoever enters a location is seized by hunger, and stands in the siege’s last night. A mouthful of food returns them to the present ruin, until they move on.
      rulings:
      - Only the hungry can find proofs, touch the dead or be harmed by them.
      - Whoever eats drops through a floor that is long gone [harm 1 dodge].
      - The prisoner’s scaffold is gone too, so eating would kill her.
      tick: after a false accusation
      solution:
      - The party walks hungry into the siege, and hears the case against the cook, at <at hub>.
      - They search <at side>, <at far> and <at near>, eating to escape.
      - They accuse the lady, at <at deep>, then hold the postern.
      showdown:
        begins: When the party names a traitor, at <at deep>, the Constable calls his household together, and asks how they know.
        each-round: He answers each claim that has no proof with his sword. Two of the garrison attack anyone who reaches for the prisoner.
        won: Name Lady Maude, and show three proofs. She runs for the stairs, pushing off pursuers, and confesses when she is cornered.
        lost: The pedlar’s wife hangs, with anyone wrongly named. The party is driven out.
        after: The postern opens once more, at <at near>. The garrison begs the party to stay hungry, and hold it with them. When four besiegers [threat 2 armour 1] have fallen, morning comes.
      pieces:
        lord:
          who: the Constable
          at: deep
          look: A man wasted to the bone inside his armour.
          text: He stands <spot>, below a living woman in a noose.
          wants: the traitor
          manner: Hears no name without proofs. He says that the postern had three keys, and shows his own. The cook held another.
          threat: {rank: 4, armour: 2}
        men:
          who: the garrison
          at: hub
          look: Eight starved men, leaning on their spears.
          text: They stand their watch <spot>.
          wants: to have died for something
          manner: Attack anyone seen with food. They found enemy silver in the cook’s bed, and nobody saw him that night.
          threat: {rank: 2, number: 8, armour: 1}
        lady:
          who: Lady Maude
          at: hub
          look: A thin woman with blue ribbon in her hair, binding a soldier’s feet.
          text: She kneels among them.
          wants: nobody to know
          manner: Says that her son starved, and pities the cook.
          threat: {rank: 2}
          special: Veiled, she pushes lone searchers from heights [harm 2 dodge].
      things:
      - at: side
        text: A cradle stands <spot>, with a blue ribbon and the Constable’s arms. In it is a white loaf, with the besiegers’ stamp.
        rumour: There was a smell of new bread at <where>.
        proof: yes
      - at: far
        text: The heir’s small grave lies <spot>. It holds no body, only the besiegers’ promise to shelter one infant.
        rumour: The lady buried her son at <where>, and let nobody help.
        proof: yes
      - at: near
        text: The postern is here, with a key in it on a blue ribbon. The cook lies crushed nearby, with his own key still on him.
        rumour: The enemy came in by <where>.
        proof: yes
      uses:
      - A crust lies <nook>, enough for three bites.
      - The keep’s treasure [worth 4] lies <spot>, for the hungry only. A dead steward [threat 3] guards it.
      - A besiegers’ stone lands <spot> as the party passes [harm 2 dodge]. It strikes only the hungry.
      levers:
      - at: door
        text: The pedlar waits <spot>. He descends from Lady Maude’s son, and has the Constable’s face. That is a proof that the child lived.
        snag: He must be brought in hungry, and alive. The garrison takes him for a spy.
        rumour: Look well at the man who waits at <where>.
      secrets:
      - at: far
        text: The besiegers’ letter lies <nook>. They swore to spare everyone if the gate was opened. The Constable had refused the same terms for months.
        out: The lady says that her husband refused fair terms, and let two hundred starve. The garrison never knew. They hold out the rope. Hang her, or hang him.
        when: after
        end: Whoever is hanged stays here alone. If the party hangs neither, both stay, and never speak.
        rumour: A letter from outside got as far as <where>.
      steps:
      - text: Lady Maude digs up the grave, and hides its paper in her sleeve.
        move: {lady: far}
      - text: The garrison goes to <at near>, searching everyone for food at sword point.
        move: {men: near}
      - text: Stones from the engines fall on every path [harm 2 dodge]. The garrison falls back on its lord.
        move: {men: deep}
      - text: The pedlar’s wife is hanged. Next year they will want her daughter.
      gate:
        text: In the siege a barred door stands here. In the ruin there is a long drop [harm 2 dodge].
        ways: Break it down hungry, or eat and cross by a rope.
      wandering:
      - A starving soldier [threat 2] follows the party with a flensing knife.
      - Burning pitch comes over the wall [harm 2 dodge].
      - The cook’s ghost cannot remember that night, and fears that he did it.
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
