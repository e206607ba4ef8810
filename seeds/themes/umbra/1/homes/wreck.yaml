frames:
  wreck:
    homes:
    - titles: [The Cargo, Below Hatches, Two Hundred and Twelve]
      trouble: drowned
      centrepiece: Flooded Hold
      shape: whodunnit
      opening: This ship carried two hundred emigrants, and they drowned under locked hatches when she struck. They will not let the survivors leave until they know who turned the key. The officers blame the cabin boy, Kit. It was Doctor Lisle, who had found fever below and feared that it would get ashore.
      hook: Four survivors have been on that wreck for three days. The sea rises against any who try to leave. One shouts that they will hang the boy at dusk, if that is what the dead want. Two words are scratched on the hull, THREE PROOFS.
      rule: The drowned answer what they know by knocking, once for yes and twice for no. With each answer, the sea bursts in on the asker [harm 1 endure].
      rulings:
      - They heard Kit’s keys at the lock, and a muffled whisper. They do not know whose.
      - They know that there was fever below, and that the doctor saw it.
      - Other questions bring no knock, and no water.
      tick: after a false accusation
      solution:
      - The party hears the case against Kit, at <at near>, and questions the dead.
      - They dive for proofs, at <at side>, <at far> and <at deep>.
      - They accuse the surgeon over the hatch, then keep the fever aboard.
      showdown:
        begins: When the party gives a name at the hatch, at <at deep>, the knocking stops. The officers bring Kit, and listen.
        each-round: The sea bursts in on whoever makes a claim and cannot prove it [harm 2 endure]. The mate attacks anyone who touches Kit’s noose.
        won: Satisfy the dead that it was Lisle, with three proofs. He goes for his accuser with the lancet, until he is forced within their reach.
        lost: The dead pull under whoever was wrongly named, or else Kit. The sea still bars the way ashore.
        after: The emigrants climb out to go ashore, with the fever in their clothes. Four [threat 2] must be held at <at door>. Kit’s drowned mother, at <at hub>, calls them back once she sees him alive.
      pieces:
        mate:
          who: the mate and bosun
          at: near
          look: Two salt-burned men, making a noose.
          text: They stand over a boy <spot>.
          wants: to reach the shore
          manner: Were at the wheel together. They found the key ring on Kit, one key short, and fight any rescue.
          threat: {rank: 3, number: 2, armour: 1}
        boy:
          who: Kit
          at: near
          look: A boy of ten, grey with cold.
          text: He sits with his hands tied.
          wants: his mother, who was below
          manner: Remembers only a bitter drink, and waking with the keys. He fears that he did it.
        doctor:
          who: Doctor Lisle
          at: hub
          look: A grave, kind man, in a wet coat.
          text: He tears up bandages <spot>.
          wants: it never to be known
          manner: Pleads for Kit, and denies any sickness. He offers searchers a cordial, which is laudanum [harm 2 endure].
          threat: {rank: 3}
          special: His lancet finds an artery [harm 2 dodge].
        dead:
          who: the emigrants
          at: deep
          look: Fingers, dozens of them, through a grating.
          text: They wait under a padlocked hatch.
          wants: to know
          manner: Do not speak. Ten can reach through the grating, and drag down anyone who touches the lock.
          threat: {rank: 2, number: 10}
      things:
      - at: deep
        text: A key is broken off in the hatch’s padlock. A dead girl holds a cuff, torn from whoever turned it. It matches Lisle’s coat.
        rumour: The main hatch is at <where>.
        proof: yes
      - at: side
        text: The sick list lies <nook>, under water. It shows forty cases of spotted fever, and ends “They must not land”.
        rumour: Somebody got rid of a book at <where>.
        proof: yes
      - at: far
        text: The other half of the key lies <nook>, in the medicine chest, with an empty laudanum bottle.
        rumour: A small chest fetched up at <where>.
        proof: yes
      uses:
      - A hand pump stands <spot>. While it is worked, questions asked here do no harm.
      - The emigrants’ savings [worth 3] are wedged high overhead. A burst of sea would wash them down.
      - A drowned seaman [threat 3] lies <spot>. He rises and attacks if the sea bursts in here.
      levers:
      - at: door
        text: A boarding axe lies <spot>. Once the hatch is split, the dead hear Lisle clearly and know his whisper, which is a proof.
        snag: They seize whoever swings it [harm 2 dodge].
        rumour: There is still one axe aboard, at <where>.
      secrets:
      - at: side
        text: A note lies <nook>, in a phial. The fever would have killed thousands ashore, and one survivor has it now.
        out: In the grip of the dead, Lisle says that Kit has the first spots, and only he can treat him. It is true. Pull him clear, or let the dead have him.
        when: after
        end: If Lisle is given up, Kit must be nursed apart for forty days, and may die. If he is spared, the knocking follows the party.
        rumour: A sealed phial was hidden at <where>.
      steps:
      - text: Lisle goes to his medicine chest, and pockets the broken key.
        move: {doctor: far}
      - text: The tide sweeps every path [harm 1 endure]. The mate and bosun go to <at hub>, to stop the search.
        move: {mate: hub}
      - text: The officers drag Kit to the hatch, with the rope.
        move: {mate: deep, boy: deep, doctor: deep}
      - text: The boy hangs. The ship slides off into deep water.
        move: {boy: gone, mate: gone, doctor: gone}
      gate:
        text: This way is flooded to the beams, and full of floating bedding [harm 2 endure].
        ways: Pump it down, swim with a line, or cut through the deck above.
      wandering:
      - A drowned woman [threat 2] holds out her baby, and seizes whoever turns away.
      - A cannon breaks loose as the hull shifts [harm 2 dodge].
      - Two wreckers [threat 2], trapped aboard, will kill for fresh water.
      errands:
      - goal: the captain
        lead: A gold-laced hat floats at the way in.
        text: The captain lies <spot>, dying, under a fallen spar [harm 2 dodge]. He saw Lisle go forward with the keys, which counts as a proof.
      - goal: one who got out
        lead: Small wet footprints lead in.
        text: A girl who squeezed through the grating hides <spot>, wild with terror [threat 1]. She saw Lisle at the lock, and her story serves as a proof.
      ends:
      - If the dead have their answer, the sea falls calm. The owners pay for silence [worth 3].
      - If the ship sinks without it, she is seen off that coast before every wreck.
