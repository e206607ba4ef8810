frames:
  wizards-tower:
    homes:
    - titles: [The Master Is Not Dead, Room by Room, He Is in the Walls]
      trouble: sorcery
      shape: place
      opening: The wizard Orsolo cheated death by putting his mind into his tower. He has been stone for sixty years, and wants a body again. He lured in four students. One died when he entered her, one escaped, and two are left.
      hook: A student sits outside the tower, with one arm turned to masonry. It offered them a library, she says. Perrin and Col are still in there, and the doors move. She offers the fees that they had all saved.
      rule: Orsolo is wherever the tower was last hurt, and nowhere else. There an eye opens, and the stones strike anyone who stays [harm 2 dodge].
      rulings:
      - A nail, a flame or a chisel brings him, a round later.
      - His servant acts whether he is there or not.
      - The stone round Col heals every cut.
      tick: when Orsolo catches someone alone
      solution:
      - The party is shut in, and learns to draw Orsolo away from <at hub>.
      - They hear Perrin, at <at far>, then finish the clay body or unmake the servant.
      - They free Col, at <at deep>, then face Orsolo once more.
      showdown:
        begins: When anyone touches Col, at <at deep>, the boy screams in an old man’s voice. Orsolo is there, and the wall is hard.
        each-round: The stones strike wherever Orsolo is. The servant attacks whoever is nearest Col.
        won: Get Col out. The wall is soft as clay while Orsolo is elsewhere, but any tool brings him back. The answer is to draw him off, and pull by hand.
        lost: The wall closes over Col for good. The stairs throw everyone down to <at hub>, and Orsolo starts on Perrin.
        after: The student who hired the party waits at <at door>. An eye has opened in her stone arm, and Orsolo fights with it [threat 3]. The arm must be broken off, without killing her.
      pieces:
        tower:
          who: Orsolo
          at: hub
          look: An eye as big as a plate opens in the plaster.
          text: He is watching <spot>.
          wants: to feel something
          manner: Flatters the healthy, and offers Col for one of them. He would keep both.
          threat: {rank: 5}
        servant:
          who: the servant
          at: deep
          look: A man made of stair rods and slates.
          text: It tends Col, who is half sunk in the wall.
          wants: orders
          manner: Never speaks. It carries anyone who is alone to the wall beside Col.
          threat: {rank: 3, armour: 2}
        girl:
          who: Perrin
          at: far
          look: A hollow-eyed student, crouched on a chair, with one foot grey.
          text: She keeps off the floor <spot>.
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
        snag: It needs warm blood [harm 1 endure]. In it, he hunts the party [threat 4].
        rumour: He tried making a body first, at <where>.
      - at: near
        text: The foundation stone shows <spot>, covered with ciphers. If the servant’s is cut out, the servant falls to pieces.
        snag: Only Perrin can tell which. The cutting brings him, and the servant too.
        rumour: He never lets anyone linger at <where>.
      secrets:
      - at: side
        text: The dead student’s face moves in the wall here. Everyone that he has entered is still in the stones, awake.
        out: Eleven voices speak from the walls, where Orsolo left them. Some beg to die, and others to be let live. Set fire to the tower, or leave it standing.
        when: after
        end: If the tower stands, those inside go on, and one may learn his art. If it burns, they end.
        rumour: The walls at <where> speak in more than one voice.
      steps:
      - text: Mortar cracks where Perrin was hiding, and Orsolo goes there.
        move: {tower: far}
      - text: The servant comes for the healthiest of the party.
        move: {servant: near}
      - text: The stairs close like a throat [harm 1 endure]. The servant drives a spike beside Col, and Orsolo comes.
        move: {tower: deep, servant: deep}
      - text: A young man walks out, and the tower falls behind him.
        move: {tower: gone, girl: gone}
      gate:
        text: This doorway has stone teeth [harm 2 dodge], and closes on whoever passes.
        ways: Jam it with iron, break the teeth and run, or send something through first.
      wandering:
      - A failed body [threat 2], half brick, begs to be broken.
      - The floor turns soft, and takes someone to the knee [harm 1 endure].
      - A gargoyle [threat 3] crawls along the ceiling, hunting for him.
      errands:
      - goal: his bones
        lead: A smell of old spice comes from within.
        text: Orsolo’s corpse sits <spot>, inside a ring of lightning [harm 2 dodge]. Given blood, it serves as the clay body would, and is feeble [threat 1].
      - goal: felt slippers
        lead: The way in is oddly quiet.
        text: Felt slippers for two lie <spot>, in a nest of stone wasps [threat 2]. The stones cannot find those who wear them.
      ends:
      - If the students come out, they pay [worth 2]. None of them will sleep under a stone roof again.
      - If Orsolo walks, he wears Col out in a year, and takes another.
