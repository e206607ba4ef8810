frames:
  wizards-tower:
    homes:
    - titles: [The Master Is Not Dead, Room by Room, He Is in the Walls]
      trouble: sorcery
      shape: place
      opening: The wizard Orsolo cheated death by putting his mind into his tower. He has been stone for sixty years, and wants a body again. He lured in four students. One died when he entered her, and one escaped. Perrin is hiding, and he is taking Col.
      hook: A student sits outside the tower, with one arm turned to stone. A voice promised to teach them, she says. Perrin and Col are still in there, and the walls are alive. She offers all the money that they had.
      rule: Orsolo’s mind moves to wherever the tower was last hurt. There an eye opens, and the stones strike anyone who stays [harm 2 dodge].
      rulings:
      - A nail, a flame or a chisel brings him, a round later.
      - His servant acts whether he is there or not.
      - The wall round Col heals every cut, but is soft while Orsolo is elsewhere.
      tick: when Orsolo catches someone alone
      solution:
      - The party learns to draw Orsolo away from <at hub>.
      - They hear Perrin, at <at far>, then finish the clay body or unmake the servant.
      - They free Col, at <at deep>, then face Orsolo once more.
      showdown:
        begins: When the party reaches for Col, at <at deep>, the servant strikes the wall. Orsolo comes, and the boy screams in an old man’s voice.
        each-round: The stones strike wherever Orsolo is. The servant attacks whoever is nearest Col, or strikes the wall if Orsolo has left.
        won: Pull Col out by hand, which takes two rounds with Orsolo elsewhere. Someone must hurt the tower in another location, while the servant is held.
        lost: The wall closes over Col for good. The stairs throw everyone down to <at hub>, and Orsolo starts on Perrin.
        after: The student who hired the party waits at <at door>. A shred of Orsolo has entered her stone arm [threat 3], and it strikes at them. The arm must be broken off, without killing her.
      pieces:
        tower:
          who: Orsolo
          at: hub
          look: A wet eye, a foot across, opens in the stone.
          text: He is watching <spot>.
          wants: a living body
          manner: Offers to trade Col for one of the party, and means to keep both.
          threat: {rank: 5}
        servant:
          who: the servant
          at: deep
          look: A tall, faceless figure of slate and black iron.
          text: It tends Col, who is half sunk in the wall.
          wants: to serve Orsolo
          manner: Never speaks. It carries anyone who is alone to the wall beside Col.
          threat: {rank: 3, armour: 2}
        girl:
          who: Perrin
          at: far
          look: A hollow-eyed student, with one foot turned to stone.
          text: She crouches <spot>.
          wants: to get Col out
          manner: Knows the rule. She pulled her own foot from the floor while he was called away.
          threat: {rank: 1}
      uses:
      - A mallet and a bag of iron spikes lie <nook>.
      - Orsolo’s treatise [worth 3] is mortared down <spot>. Prising it up hurts him.
      - A brazier burns <spot>. Left against a wall, it hurts him after its bearer has gone.
      levers:
      - at: side
        text: A clay body lies <spot>, unfinished. Given a face, it draws Orsolo out of the stones until it is broken.
        snag: It needs warm blood [harm 1 endure]. The body [threat 4] then hunts the party.
        rumour: He tried making a body first, at <where>.
      - at: near
        text: The foundation stone shows <spot>, covered with ciphers. If the servant’s is cut out, the servant falls to pieces.
        snag: Only Perrin can tell which. The cutting brings Orsolo and the servant.
        rumour: He never lets anyone linger at <where>.
      secrets:
      - at: side
        text: The dead student’s face moves in the wall here. Everyone that he has entered is still in the stones, awake.
        out: Eleven of Orsolo’s victims speak from the walls. Some beg to die, and others to be let live. Set fire to the tower, or leave it standing.
        when: after
        end: If the tower stands, those inside go on, and one may learn his art. If it burns, they end.
        rumour: The walls at <where> speak in more than one voice.
      steps:
      - text: A flagstone cracks under Perrin’s stone foot, and Orsolo goes to her.
        move: {tower: far}
      - text: The servant goes to <at near>, and seizes whoever it meets.
        move: {servant: near}
      - text: The stairs close like a throat [harm 1 endure]. The servant drives a spike beside Col, and Orsolo comes.
        move: {tower: deep, servant: deep}
      - text: Orsolo walks out in Col’s body, and the tower falls behind him.
        move: {tower: gone, girl: gone}
      gate:
        text: This doorway grinds shut on whoever passes [harm 2 dodge].
        ways: Jam it with iron, or draw Orsolo elsewhere and run through.
      wandering:
      - One of Orsolo’s failed bodies [threat 2], half stone, begs to be broken.
      - The floor turns soft, and takes someone to the knee [harm 1 endure].
      - A gargoyle [threat 3] crawls along the ceiling, and drops on the hindmost.
      errands:
      - goal: his bones
        lead: A smell of old spice comes from within.
        text: Orsolo’s corpse sits <spot>, inside a ring of lightning [harm 2 dodge]. Given blood, it serves as the clay body would, and is feeble [threat 1].
      - goal: the builder’s shroud
        lead: No sound comes from the way in.
        text: The tower’s builder lies <spot>, and rises [threat 2] if his shroud is taken. The stones will not strike whoever wears it.
      ends:
      - If the students come out, they pay [worth 2]. None of them will sleep under a stone roof again.
      - If Orsolo walks, he wears Col out in a year, and takes another.
