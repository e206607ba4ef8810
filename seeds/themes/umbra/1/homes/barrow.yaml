frames:
  barrow:
    homes:
    - titles: [The Sun Comes In, Midwinter Guest, The Shortest Day]
      trouble: restless-dead
      centrepiece: Corbelled Cell
      shape: place
      opening: The midwinter sun has always reached this barrow’s queen, and kept her asleep for another year. A farmer’s new wall has blocked the light. She is waking, the barrow is closing like a fist, and his three children went in after a lamb.
      hook: It is the shortest day, and the old mound is steaming in the frost. A farmer is tearing down his own new wall with his bare hands, too late. His children are inside, he says, and the doorway was wider this morning.
      rule: Any of the barrow’s dead that the sun strikes in the face sleeps for a year. A low beam enters at the door, and mirrors can pass it inward.
      rulings:
      - Each location needs one mirror, left standing. A polished blade will serve.
      - Catching a face in the beam takes a hit.
      - Common lamplight does nothing.
      tick: when the household breaks the beam
      solution:
      - The party finds the eldest boy at <at near>, and starts the sun inward.
      - They learn what moves the queen, and win <at hub> from the household.
      - They bring the light to the queen, then hunt her nurse.
      showdown:
        begins: When the beam reaches the queen, she buries her face in the girl’s hair, and calls her household.
        each-round: The queen lays her cold hand on the nearest adult. Two of the household attack whoever aims the beam.
        won: Get the sun on her face. No force will lift her head, but she looks up when anything young cries. The lamb cries if it is set down.
        lost: The girl dies in her arms. The mirrors are thrown down, and the queen keeps the smallest child.
        after: The queen’s nurse [threat 3] was never in the light. She snatches the smallest child, and crawls for <at far>. Turn the last of the sun after her, or kill her in the dark.
      pieces:
        queen:
          who: the queen
          at: deep
          look: A brown, dry woman in amber, combing a living girl’s hair.
          text: She sits <spot>, holding a girl and a small boy, both too cold to cry.
          wants: children, to replace her own
          manner: Hears no plea for the children, and kills adults who come close. Cut down, she rises at once.
          threat: {rank: 4, armour: 2}
          special: Her touch brings the cold of the grave [harm 2 endure].
        house:
          who: her household
          at: hub
          look: Six small, quick skeletons, stained with red ochre.
          text: They are stopping chinks <spot>, with clay.
          wants: the dark
          manner: Keep their faces from the beam, and attack mirrors first.
          threat: {rank: 2, number: 6}
        lamb:
          who: the eldest boy
          at: near
          look: A boy of thirteen, with a lamb under his arm.
          text: He sits <spot>, in the last patch of sun.
          wants: to put it right
          manner: Saw one of the dead fall in the sunlight. He also saw the queen look up when his lamb cried.
          threat: {rank: 1}
      uses:
      - Two bronze mirrors lie <nook>, green with age. Sand would polish them.
      - A gold breastplate [worth 3] lies <spot>, on a dead champion [threat 3] who rises if touched. It makes a mirror.
      - A basin of still water stands <spot>. It will turn the beam.
      levers:
      - at: far
        text: A carving is hidden <spot>, in a niche. It shows the queen lifting her face to a crying infant.
        snag: The niche falls on whoever leans in [harm 2 dodge].
        rumour: The builders carved how they laid her, at <where>.
      - at: side
        text: A shaft in the roof is choked with turf. Opened, it lets in enough sun to keep the household from the queen’s side.
        snag: Someone must climb it and dig, with the stones squeezing [harm 2 endure].
        rumour: There was once a second window, at <where>.
      secrets:
      - at: side
        text: Two small skeletons lie <nook>, with their skulls broken. The queen’s own children were killed, to be buried with her.
        out: Sinking, the queen points to two small skeletons, and asks for her own. They would wake, and be shut in with her. Lay them in her arms, or let them sleep.
        when: after
        end: With her own children the queen never stirs again, and small voices are heard in the mound. Without them, she needs the sun each year.
        rumour: Two little graves lie apart, at <where>.
      steps:
      - text: The household goes to <at near> to break the beam, and attacks whoever is in the light.
        move: {house: near}
      - text: The barrow tightens. Every path is a crawl, and crushes the slow [harm 1 endure].
      - text: The queen carries the children as far as <at hub>.
        move: {queen: hub}
      - text: The sun sets. The children die, and the queen walks out into the valley.
        move: {queen: gone}
      gate:
        text: Two slabs are grinding together across this way [harm 2 dodge].
        ways: Wedge them, dig beneath, or dive through.
      wandering:
      - A dead hound [threat 2] drags down whoever is last in line.
      - A cloud crosses the sun, and a dead spearman [threat 2] comes through the dark.
      - A dead slinger [threat 1] aims at a mirror, or its holder.
      errands:
      - goal: the builders’ lamp
        lead: A thread of yellow light shows within.
        text: A stone lamp burns <spot>, with a flame lit from a midsummer sun. A dead priest [threat 3] tends it. It counts as the sun, once.
      - goal: the queen’s husband
        lead: A second, lower passage begins here.
        text: A dead king [threat 4] lies <spot>. He killed her children. Led to her, he draws all her blows.
      ends:
      - If she sleeps, the stones ease apart. The farmer gives his flock [worth 3], and never builds the wall again.
      - If she comes out, the winter does not end in that valley.
