frames:
  moor:
    homes:
    - titles: [The Grey Man, Follow the Cairns, Fog Bell]
      trouble: fair-folk
      centrepiece: Fog Bell
      shape: hunter
      opening: The Grey Man walks in this moor’s fog, in the shape of those that he follows. A bell kept him off the road, until thieves took its clapper. A schoolmistress and her pupils set out to cross this morning. There were eight of them, and now there are nine.
      hook: The fog came down at noon, and the moor bell has not rung. A carrier says that the schoolmistress and seven children are out there. He found one child’s cap, neatly folded. The parish will pay for each that is brought off.
      rule: The Grey Man joins any group in the shape of one of them, and strikes whoever is last. While metal rings, he shows grey, and stands still.
      rulings:
      - He strikes once on each path. If nobody is last, he chooses the youngest.
      - Any struck metal will ring, but it takes both hands.
      - Ringing brings two of the taken [threat 2], his past victims, who attack the ringer.
      tick: when someone is taken
      solution:
      - The party goes into the fog, and finds the school at <at far>.
      - They lead the children on, with the Grey Man among them, and bargain with the thieves.
      - They trap him under the bell, then bring everyone off the moor.
      showdown:
        begins: When the party has laid its trap at <at deep>, the fog closes, and there is one more among them.
        each-round: The Grey Man strikes whoever is last. Two of the taken [threat 2] attack whoever is nearest the bell.
        won: Sound the bell while he is beneath it, and the fog lifts. He follows anyone who lags behind alone, so somebody must be the bait.
        lost: He takes the youngest child for good. The others scatter towards <at hub>.
        after: The fog creeps back between strokes. Somebody must stay and ring, while the rest take the children to <at door>. The ringer must then follow, alone, through three of the taken [threat 2].
      pieces:
        grey:
          who: the Grey Man
          at: far
          look: A child like the others, whose breath does not show.
          text: He stands a little behind the children.
          wants: never to be alone
          manner: Repeats what he has heard, in the right voice. Pointed out, he steps into the fog, and returns as someone else.
          threat: {rank: 5}
          special: His hand on the shoulder stops the heart [harm 3 resist].
        school:
          who: the school
          at: far
          look: A young woman, counting children over and over.
          text: They stand <spot>, holding hands.
          wants: to get home
          manner: Miss Airey knows the rule, but her hands are too cold to ring. She will abandon no child, since she cannot tell which is false.
        tinker:
          who: the thieves
          at: side
          look: Three men back to back, round something heavy.
          text: They crouch <spot>, with the clapper.
          wants: to get off the moor
          manner: Attack any shape in the fog, and fight for the clapper. Shown the children, they are ashamed, and help.
          threat: {rank: 2, number: 3}
          special: One has a fowling piece [harm 2 dodge].
      things:
      - at: deep
        text: The bell is twenty feet up, and has lost its clapper. Striking it by hand means a slick climb [harm 2 dodge].
        rumour: Lost travellers have always made for <where>.
      uses:
      - A dead wether lies <spot>, with a bell on its neck.
      - A gibbet chain lies <nook>. It rings when shaken.
      - A traveller sits <spot>, grey and cold, with a full purse [worth 3]. He is one of the taken [threat 2].
      levers:
      - at: side
        text: The bell’s rope lies <spot>, round a dead man’s neck. The thieves could rehang it with the clapper, so that nobody need climb.
        snag: They hanged him for the Grey Man, and will not help until he is buried.
        rumour: The bell’s thieves got as far as <where>.
      - at: door
        text: A shepherd’s old dog lies <spot>. She growls at the Grey Man, so that his first blow misses.
        snag: She follows only her dead master’s whistle, which the thieves have.
        rumour: A dead shepherd’s dog still waits at <where>.
      secrets:
      - at: hub
        text: A child’s slate lies <nook>, fifty years old. The Grey Man was a boy who lagged behind, and nobody went back.
        out: One child too many stands under the bell. He lagged behind, fifty years ago, and asks to come home. Give him somebody’s hand, or drive him off.
        when: after
        end: Led home, the Grey Man is gone for good, and his guide’s hair is white. Driven off, he waits.
        rumour: Someone was left behind once, at <where>.
      steps:
      - text: The Grey Man leaves the school, and waits for the party at <at hub>.
        move: {grey: hub}
      - text: The thieves run blindly to <at near>, firing at whoever they meet.
        move: {tinker: near}
      - text: Any children left unguarded wander on, the wrong way. The Grey Man goes with them.
        move: {school: side, grey: side}
      - text: Night falls. One figure comes down off the moor, and is welcomed.
        move: {school: gone, grey: gone}
      gate:
        text: The cairns along this way have been moved, and lead into a mire [harm 2 endure].
        ways: Probe each step, or follow running water.
      wandering:
      - One of the taken [threat 2] asks to walk with the party, at the back.
      - A voice that they know calls for help, from the edge of a drop [harm 2 dodge].
      - Wild ponies [threat 2] burst out of the fog.
      errands:
      - goal: a hunting horn
        lead: Hoofprints go in, at a gallop.
        text: A dead huntsman lies in a bog here [harm 2 endure]. His brass horn counts as ringing metal, and needs only one hand.
      - goal: the lost child
        lead: A small boot is stuck at the way in.
        text: A child taken last winter sits <spot>, among grey sleepers [threat 1]. Warmed, she wakes, and can always see which one he is.
      ends:
      - The parish pays for each child [worth 1].
      - If the bell is not rung, the road is given up.
