frames:
  wreck:
    homes:
    - titles: [The Cargo, Below Hatches, Two Hundred and Twelve]
      trouble: drowned
      centrepiece: Flooded Hold
      shape: whodunnit
      opening: This ship carried two hundred emigrants, and they drowned under locked hatches when she struck. She will not let her officers leave until she knows who turned the key. They blame the cabin boy. It was the surgeon, who had fever below and feared that it would get ashore.
      hook: Four survivors have been standing on the deck of that wreck for three days, and cannot get off. The ladders throw them back. One shouts that they will hang the boy at dusk, if that is what she wants. A hand chalks on the hull, THREE PROOFS.
      rule: The drowned answer any question by knocking on the hull, once for yes and twice for no. Each answer lets in a foot of water there.
      rulings:
      - They know only what could be heard from below. They never learned the officers’ names.
      - At a fourth answer, that location floods [harm 2 endure].
      tick: after a false accusation
      solution:
      - The party questions the officers, at <at near>, and the dead, a few knocks at a time.
      - They wade and dive for proofs, at <at side>, <at far> and <at deep>.
      - They accuse the surgeon, over the hatch.
      showdown:
        begins: Named, Doctor Lisle seizes the boy, and puts a lancet to his neck. The hatch begins to bulge.
        each-round: The dead hear one proof. The mate attacks the accuser, until he has seen two. Hands come through the planks at everyone [harm 1 dodge].
        won: At the third proof, the hatch opens under Lisle. Someone must catch the boy [harm 0 dodge].
        lost: The ship rolls, and throws everyone to <at hub>. The officers hang the boy at the next step.
      pieces:
        mate:
          who: the mate and bosun
          at: near
          look: Two salt-burned men, making a noose.
          text: They stand over a boy <spot>.
          wants: to get off
          manner: Were at the wheel together. They say that the boy kept the keys, and trust the doctor. They fight any delay.
          threat: {rank: 3, number: 2, armour: 1}
        boy:
          who: Kit
          at: near
          look: A boy of ten, with no voice left.
          text: He sits with his hands tied.
          wants: his mother, who was below
          manner: Lent the keys to someone who asked for the medicine chest. He is too frightened to say who, while the doctor can hear.
        doctor:
          who: Doctor Lisle
          at: hub
          look: A grave, kind man, who smells of vinegar.
          text: He dresses a wound on his own hand <spot>.
          wants: it never to be known
          manner: Says that he was asleep, and that there was no sickness. He offers everyone a tonic.
          threat: {rank: 2}
          special: The tonic is laudanum [harm 2 endure].
        dead:
          who: the emigrants
          at: deep
          look: Fingers, dozens of them, through a grating.
          text: They wait <spot>, under a padlocked hatch.
          wants: to know
          manner: Heard a cough, and a man who said “Forgive me” in Latin. They drag down anyone who touches the lock.
          threat: {rank: 2, number: 10}
      things:
      - at: deep
        text: The padlock on the hatch has a key broken off in it. A strip of surgeon’s lint is caught there, and a dead girl holds the rest.
        rumour: The main hatch is at <where>.
        proof: yes
      - at: side
        text: The sick list lies <nook>, under water. It shows forty cases of spotted fever, and ends “They must not land”.
        rumour: The doctor got rid of a book at <where>.
        proof: yes
      - at: far
        text: The other half of the key lies <nook>, in a jar of leeches, with a shred of skin.
        rumour: The medicine chest fetched up at <where>.
        proof: yes
      uses:
      - A hand pump stands <spot>. A turn’s work takes out three feet of water.
      - The emigrants’ savings [worth 3] lie <spot>, too high to reach unless the place is flooded.
      - A shark [threat 3] lies stranded <spot>, in a foot of water. At three feet it can swim.
      levers:
      - at: door
        text: A boarding axe lies <spot>. If the hatch is broken open, the dead can come up and know him by his voice.
        snag: They attack everyone [threat 2] until he is made to speak, and he keeps silent.
        rumour: There is still one axe aboard, at <where>.
      secrets:
      - at: side
        text: A phial lies <nook>, with a note. Lisle was right. The fever would have killed thousands, and one of the officers has it now.
        out: Exposed, Lisle says that the boy has the first spots, and that only he can treat him. If the ship takes him, Kit carries it ashore.
        end: If Lisle is given up, the party must keep Kit apart for forty days. If he is spared, the ship never lets go.
        rumour: The doctor has been watching someone, and making notes at <where>.
      steps:
      - text: Lisle goes to get rid of the key, and asks the dead four questions behind him.
        move: {doctor: far}
      - text: The tide makes. Every location gains two feet, and the mate comes to hurry the party with a belaying pin.
        move: {mate: hub}
      - text: The officers drag Kit to the hatch, with the rope.
        move: {mate: deep, boy: deep, doctor: deep}
      - text: The boy hangs. The ship knows better, and slides off into deep water.
        move: {boy: gone, mate: gone, doctor: gone}
      gate:
        text: This way is flooded to the beams, and full of floating bedding [harm 2 endure].
        ways: Pump it down, swim with a line, or cut through the deck above.
      wandering:
      - A drowned woman [threat 2] holds out a baby, and will not be refused.
      - A cannon breaks loose as the hull shifts [harm 2 dodge].
      - Two wreckers [threat 2] have come aboard, and found that they cannot leave.
      errands:
      - goal: the captain
        lead: A gold-laced hat floats at the way in.
        text: The captain lies <spot>, dying, under a fallen spar [harm 2 dodge]. He saw Lisle go forward with the keys, which counts as a proof.
      - goal: one who got out
        lead: Small wet footprints lead in.
        text: A girl hides <spot>, who squeezed through the grating, and bites [threat 1]. She tore his hand, and her story serves as a proof.
      ends:
      - If the ship has her answer, the knocking stops, and the ladders hold. The owners pay for silence [worth 3].
      - If she sinks unsatisfied, she is seen off that coast before every wreck.
