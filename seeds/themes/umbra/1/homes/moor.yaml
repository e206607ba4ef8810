frames:
  moor:
    homes:
    - titles: [The Grey Man, Follow the Cairns, Fog Bell]
      trouble: fair-folk
      centrepiece: Fog Bell
      shape: hunter
      opening: The fog on this moor has a walker in it, who takes the shape of whoever is last in line. A bell kept him off the road, until its clapper was stolen. A school party set out to cross this morning. There were eight of them, and now there are nine.
      hook: The fog came down at noon, and the moor bell has not rung. A carrier says that the schoolmistress and seven children are out there. He found one child’s cap, neatly folded. The parish will pay for each that is brought off.
      rule: The Grey Man joins any group, and nobody can tell which is the extra one. He takes whoever is last. Ringing metal shows him, and drives him off.
      rulings:
      - Each thing that is rung works once, for a turn.
      - People who are roped in a ring have no last.
      tick: whenever someone is taken
      solution:
      - The party goes into the fog, counting itself, and finds the school at <at far>.
      - They lead the children on, with one too many, and track down the bell’s clapper.
      - They hang it, at <at deep>, and ring.
      showdown:
        begins: The party reaches the bell. Everyone there now has a double, and the fog is too thick to see hands.
        each-round: The Grey Man takes the person farthest from the rest, unless metal is rung. The taken come out of the fog, and pull at the climber.
        won: Climbing to the bell and hanging the clapper take three rounds. One stroke clears the moor, and the taken wake.
        lost: The clapper falls, and rolls away towards <at hub>. The children scatter, and one more is gone.
      pieces:
        grey:
          who: the Grey Man
          at: hub
          look: Someone you know, a little way off, with their back to you.
          text: He stands <spot>.
          wants: company
          manner: Repeats things that he has heard, in the right voice. He never goes first, and leaves no breath on the air.
          threat: {rank: 5}
          special: His hand on the shoulder stops the heart [harm 3 resist].
        school:
          who: the school
          at: far
          look: A young woman, counting children over and over.
          text: They stand <spot>, holding hands.
          wants: to be counted right
          manner: Miss Airey has a hand bell, already used. She dares not leave anyone behind, in case it is a real one.
        tinker:
          who: the scrap men
          at: side
          look: Three men back to back, round something heavy.
          text: They crouch <spot>, with the clapper.
          wants: to get off the moor
          manner: Shoot at any shape. They give up the clapper for a safe lead home, or fight for it.
          threat: {rank: 2, number: 3}
          special: A blunderbuss, once [harm 2 dodge].
      things:
      - at: deep
        text: The bell is twenty feet up, and has lost its clapper. Its frame is slick with wet [harm 1 dodge].
        rumour: The fog bell has always hung at <where>.
      uses:
      - A dead wether lies <spot>, with a bell on its neck.
      - Forty feet of rope and an iron pot lie <nook>.
      - A traveller sits <spot>, grey and cold, with a full purse [worth 3]. He is one of the taken [threat 2].
      levers:
      - at: near
        text: A smith’s hammer lies <nook>. It would sound the bell without its clapper.
        snag: It gives a dull note, so it takes five strokes. The striker is alone up there, and last.
        rumour: A hammer was left at <where>, after the theft.
      - at: door
        text: A shepherd’s old dog lies <spot>. She always knows which is the extra one.
        snag: She will not stir without her master’s whistle, which hangs on his body, one path away. The Grey Man kills her first.
        rumour: There is a dog at <where> that growls at nothing.
      secrets:
      - at: hub
        text: A child’s slate lies <nook>, fifty years old. The Grey Man was a boy who lagged behind, and nobody went back.
        out: Before the bell is struck, the ninth child asks whether he may come too. If someone takes his hand and walks last, he could be led home.
        end: Led off the moor, he is gone for good, and his guide’s hair is white. Driven off, he waits.
        rumour: Someone was left behind once, at <where>.
      steps:
      - text: The Grey Man joins the school. When they next count, the number is right.
        move: {grey: far}
      - text: The scrap men run blindly, firing at the party [harm 2 dodge].
        move: {tinker: near}
      - text: Miss Airey leads the children on, the wrong way. The taken walk beside them.
        move: {school: side, grey: side}
      - text: Night falls. One figure comes down off the moor, and is welcomed.
        move: {school: gone, grey: gone}
      gate:
        text: The cairns along this way have been moved, and lead into a mire [harm 2 endure].
        ways: Probe each step, follow running water, or send the dog ahead.
      wandering:
      - One of the taken [threat 2] asks to walk with the party, at the back.
      - A voice that they know calls for help, from the edge of a drop [harm 2 dodge].
      - Wild ponies [threat 2] burst out of the fog.
      errands:
      - goal: a hunting horn
        lead: Hoofprints go in, at a gallop.
        text: A dead huntsman lies <spot>, under his horse, in a bog [harm 2 endure]. His brass horn counts as ringing metal, and works three times.
      - goal: the lost child
        lead: A small boot is stuck at the way in.
        text: The first child to be taken sits <spot>, among grey sleepers [threat 1]. Warmed, she wakes, and can always see which one he is.
      ends:
      - The parish pays for each child [worth 1], and counts them twice.
      - If the bell is not rung, the road is given up.
