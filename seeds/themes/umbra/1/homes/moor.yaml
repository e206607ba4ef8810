frames:
  moor:
    homes:
    - titles: [The Grey Man, Follow the Cairns, Fog Bell]
      trouble: fair-folk
      centrepiece: Fog Bell
      shape: hunter
      opening: The fog on this moor has a walker in it, who takes the shape of whoever is last in line. A bell kept him off the road, until its clapper was stolen. A school party set out to cross this morning. There were eight of them, and now there are nine.
      hook: The fog came down at noon, and the moor bell has not rung. A carrier says that the schoolmistress and seven children are out there. He found one child’s cap, neatly folded. The parish will pay for each that is brought off.
      rule: The Grey Man joins any group in the shape of one of them, and strikes whoever is last. While metal rings, he shows grey, and stands still.
      rulings:
      - In a row or a ring, the youngest is last.
      - Any pan or blade will ring, but it takes both hands.
      - Ringing brings two of his dead, the taken [threat 2], who attack the ringer.
      tick: when someone is taken
      solution:
      - The party goes into the fog, counting itself, and finds the school at <at far>.
      - They lead the children on, with one too many, and bargain with the scrap men.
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
          wants: company
          manner: Repeats what he has heard, in the right voice. Pointed out, he steps into the fog, and returns as someone else.
          threat: {rank: 5}
          special: His hand on the shoulder stops the heart [harm 3 resist].
        school:
          who: the school
          at: far
          look: A young woman, counting children over and over.
          text: They stand <spot>, holding hands.
          wants: to be counted right
          manner: Miss Airey knows the rule, but her hands are too cold to ring. She will leave none behind, in case it is a real one.
        tinker:
          who: the scrap men
          at: side
          look: Three men back to back, round something heavy.
          text: They crouch <spot>, with the clapper.
          wants: to get off the moor
          manner: Shoot at any shape, and fight for the clapper. They help anyone who brings them the school.
          threat: {rank: 2, number: 3}
          special: A blunderbuss, once [harm 2 dodge].
      things:
      - at: deep
        text: The bell is twenty feet up, and has lost its clapper. To strike it means a slick climb [harm 2 dodge].
        rumour: The fog bell has always hung at <where>.
      uses:
      - A dead wether lies <spot>, with a bell on its neck.
      - An iron pot and a ladle lie <nook>.
      - A traveller sits <spot>, grey and cold, with a full purse [worth 3]. He is one of the taken [threat 2].
      levers:
      - at: side
        text: The bell’s rope lies <nook>. The scrap men could rehang it with the clapper, so that nobody need climb.
        snag: They hanged a friend with it, and will not touch it until he is buried.
        rumour: The bell’s thieves got as far as <where>.
      - at: door
        text: A shepherd’s old dog lies <spot>. She growls at the extra one, so that his first blow misses.
        snag: She follows only her dead master’s whistle, which the scrap men have.
        rumour: There is a dog at <where> that growls at nothing.
      secrets:
      - at: hub
        text: A child’s slate lies <nook>, fifty years old. The Grey Man was a boy who lagged behind, and nobody went back.
        out: One child too many stands under the bell. He lagged behind, fifty years ago, and asks to come home. Give him somebody’s hand, or drive him off.
        when: after
        end: Led home, the Grey Man is gone for good, and his guide’s hair is white. Driven off, he waits.
        rumour: Someone was left behind once, at <where>.
      steps:
      - text: The Grey Man leaves the school, and falls in behind the party.
        move: {grey: hub}
      - text: The scrap men run blindly, firing at the party [harm 2 dodge].
        move: {tinker: near}
      - text: Any children left unguarded wander on, the wrong way. The Grey Man goes with them.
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
        text: A dead huntsman lies in a bog here [harm 2 endure]. His brass horn counts as ringing metal, and needs only one hand.
      - goal: the lost child
        lead: A small boot is stuck at the way in.
        text: A child taken last winter sits <spot>, among grey sleepers [threat 1]. Warmed, she wakes, and can always see which one he is.
      ends:
      - The parish pays for each child [worth 1].
      - If the bell is not rung, the road is given up.
