frames:
  barrow:
    homes:
    - titles: [The Sun Comes In, Midwinter Guest, The Shortest Day]
      trouble: restless-dead
      centrepiece: Corbelled Cell
      shape: place
      opening: This barrow was built so that the midwinter sun would reach its queen, and keep her asleep for another year. A farmer’s new wall has blocked the light. She is waking, the barrow is closing like a fist, and two of the farmer’s children went in after a lamb.
      hook: It is the shortest day, and the old mound is steaming in the frost. A farmer is tearing down his own new wall with his bare hands, too late. His children are inside, he says, and the doorway was wider this morning.
      rule: Daylight puts the barrow’s dead to sleep, and stills its stones. A low beam enters at the door, and can be passed inward by anything polished.
      rulings:
      - Each location needs one mirror, propped or held. The party’s blades will do, if someone stays to hold them.
      - Lamplight does nothing.
      tick: whenever the beam is broken
      solution:
      - The party goes into the dark, and gathers bronze mirrors from among the waking dead.
      - They lead the sun inward, room by room, and guard each mirror.
      - They throw the last of the light on the queen, at <at deep>.
      showdown:
        begins: The queen stands, with a child by each hand. She sends her household to knock down the nearest mirror.
        each-round: She strikes whoever holds the last mirror. Her household attack the one before it. The roof drops a hand’s breadth, shedding stones [harm 1 dodge].
        won: Keep the beam on her face for three rounds. It need not be three together.
        lost: The chain of light is broken back to <at hub>. There is sun enough for one more try.
      pieces:
        queen:
          who: the queen
          at: deep
          look: A brown, dry woman in amber, combing a living girl’s hair.
          text: She sits <spot>, with both children at her knee.
          wants: children, to replace her own
          manner: Is gentle with the children, and kills adults. Cut down, she rises in a round. She cannot leave while it is day.
          threat: {rank: 4, armour: 2}
          special: Her touch brings the cold of the grave [harm 2 endure].
        house:
          who: her household
          at: hub
          look: Six small, quick skeletons, stained with red ochre.
          text: They are stopping chinks <spot>, with clay.
          wants: the dark
          manner: Go for mirrors before people. They drop where the beam touches them, and rise when it moves.
          threat: {rank: 2, number: 6}
        lamb:
          who: the eldest boy
          at: near
          look: A boy of thirteen, with a lamb under his arm.
          text: He sits <spot>, in the last patch of sun.
          wants: to put it right
          manner: Has seen the dead fall in the light. He will hold a mirror anywhere, and not run.
          threat: {rank: 1}
      uses:
      - Two bronze mirrors lie <nook>, green with age. Sand would polish them in a minute.
      - A gold breastplate [worth 3] lies <spot>, on a dead champion [threat 3]. It is as good as a mirror.
      - A basin of still water stands <spot>. It will turn the beam, until something ripples it.
      levers:
      - at: far
        text: A crystal as big as a skull is set <spot>. Held in the beam for a round, it keeps the light for three.
        snag: It is the keystone of a niche, which falls [harm 2 dodge]. The dead all make for whoever carries it.
        rumour: The builders left a stone that drinks the sun, at <where>.
      - at: side
        text: An old shaft rises <spot>, choked with turf. Opened, it would bring the sun in halfway.
        snag: Someone must climb it and dig, for a turn, with the stones squeezing [harm 2 endure].
        rumour: There was once a second window, at <where>.
      secrets:
      - at: side
        text: Two small skeletons lie <nook>, with their skulls broken. The queen’s own children were killed, to be buried with her.
        out: As she weakens, the queen asks only to have her own two back. Laid in her arms, they would wake, and be shut in with her, knowing it.
        end: With her children she never stirs again, and small voices are heard in the mound. Without them, she needs the sun each year.
        rumour: Two little graves lie apart, at <where>.
      steps:
      - text: The household goes to block the door, and attacks whoever is in the light.
        move: {house: near}
      - text: The barrow tightens. Every path is a crawl, and crushes the slow [harm 1 endure].
      - text: The queen walks towards the door with the children, to wait for dusk.
        move: {queen: hub}
      - text: The sun sets. She comes out to look at her country.
        move: {queen: gone}
      gate:
        text: Two slabs are grinding together across this way [harm 2 dodge].
        ways: Still them with the beam, wedge them, or dive through.
      wandering:
      - A dead hound [threat 2] runs off with the nearest shining thing.
      - A cloud crosses the sun for a round, and everything wakes.
      - A dead slinger [threat 1] aims at a mirror, or its holder.
      errands:
      - goal: the builders’ lamp
        lead: A thread of yellow light shows within.
        text: A stone lamp burns <spot>, with a flame lit from a midsummer sun. A dead priest [threat 3] tends it. It counts as daylight, for two rounds.
      - goal: the queen’s husband
        lead: A second, lower passage begins here.
        text: A dead king [threat 4] lies <spot>. He killed her children. If he is woken and led to her, they fight each other.
      ends:
      - If she sleeps, the stones ease apart. The farmer gives his flock [worth 3], and never builds the wall again.
      - If she comes out, the winter does not end in that valley.
