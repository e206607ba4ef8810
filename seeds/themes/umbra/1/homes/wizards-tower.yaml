frames:
  wizards-tower:
    homes:
    - titles: [The Master Is Not Dead, Room by Room, He Is in the Walls]
      trouble: sorcery
      shape: place
      opening: The wizard Orsolo cheated death by putting his mind into his tower. He has been stone for sixty years, is going mad, and wants a body again. He has lured in three students, and is trying them on. Two are left.
      hook: A student sits outside the tower, with one arm turned to masonry. It offered them a library, she says. Her two friends are still in there, and the doors move. She offers the fees that all three had saved.
      rule: Orsolo is the tower, but can attend to only one location at a time. There an eye opens in the wall, and the stones attack [harm 2 dodge].
      rulings:
      - He goes wherever there is pain, such as a nail, a fire or a chisel.
      - He goes even faster to hear his own books read aloud.
      tick: whenever the tower is hurt
      solution:
      - The party is shut in, and learns to send Orsolo’s attention elsewhere.
      - They find one student at <at far>, and work inward while someone keeps him busy.
      - They cut the other out of the wall, at <at deep>, as he is pouring himself in.
      showdown:
        begins: Orsolo has begun to enter the boy. The walls pulse, and his servant stands guard.
        each-round: If Orsolo is attending, the stones strike everyone. If he is drawn off, only the servant fights. He is wholly inside after four undisturbed rounds.
        won: Chip the boy free, which takes three rounds. Or give Orsolo another body to enter, and break it.
        lost: The boy steps out of the wall, with an old man’s smile [threat 4]. The tower starts to fall, and he can still be caught.
      pieces:
        tower:
          who: Orsolo
          at: hub
          look: An eye as big as a plate opens in the plaster.
          text: He is watching <spot>.
          wants: to feel something
          manner: Speaks from any crack, and flatters the healthy. He cannot bear to hear his work misread.
          threat: {rank: 5}
          special: He shuts a doorway on whoever is in it [harm 3 dodge].
        servant:
          who: the servant
          at: deep
          look: A man made of stair rods and slates.
          text: It tends a boy who is half sunk in the wall <spot>.
          wants: orders
          manner: Carries off anyone who is alone, to be tried on. Without Orsolo’s attention it is slow, and believes any written order.
          threat: {rank: 3, armour: 2}
        girl:
          who: Perrin
          at: far
          look: A hollow-eyed student, crouched on a chair, with one foot grey.
          text: She keeps off the floor <spot>.
          wants: to get Col out
          manner: Has worked out the rule. He cannot feel anyone who touches no stone. She will read aloud as a decoy, if asked.
          threat: {rank: 1}
      uses:
      - A mallet and a bag of iron spikes lie <nook>.
      - Orsolo’s own treatise [worth 3] lies <spot>, chained to a lectern that bites [harm 1 dodge].
      - A slow-burning brazier stands <spot>. Pushed against the wall, it would hold his attention for a turn.
      levers:
      - at: side
        text: A clay body lies <spot>, unfinished. With a face and some warm blood, Orsolo would take it for a better one.
        snag: It takes two to carry, and a pint of blood [harm 1 endure]. Once he is in it, it fights [threat 3].
        rumour: He tried making a body first, at <where>.
      - at: near
        text: The foundation stone shows <spot>, with his name on it. Chiselling out the name blinds him for good.
        snag: It takes three rounds, with his whole attention. The tower then falls at the next step.
        rumour: He never lets anyone linger at <where>.
      secrets:
      - at: side
        text: A face moves in the wall <spot>. It is the third student. Everyone that he has tried on is still in the stones, awake.
        out: As Orsolo is beaten, eleven voices in the walls beg the party not to let the tower fall. Others beg them to.
        end: If it stands, those inside go on, and one may learn his trick. If it falls, they end.
        rumour: The walls at <where> speak in more than one voice.
      steps:
      - text: Orsolo finds Perrin, and tips over her chair.
        move: {tower: far}
      - text: The servant comes for the healthiest of the party.
        move: {servant: near}
      - text: The stairs close up like a throat [harm 1 endure]. Orsolo and the servant go to the boy.
        move: {tower: deep, servant: deep}
      - text: A young man walks out, and the tower falls behind him.
        move: {tower: gone, girl: gone}
      gate:
        text: This doorway has teeth [harm 2 dodge], and chews while he is attending.
        ways: Draw him elsewhere, jam it with iron, or cross on a plank without touching.
      wandering:
      - A failed body [threat 2], half brick, begs to be broken.
      - The floor turns soft, and takes someone to the knee [harm 1 endure].
      - A gargoyle [threat 3] has come indoors, on his errand.
      errands:
      - goal: his bones
        lead: A smell of old spice comes from within.
        text: Orsolo’s corpse sits <spot>, inside a ring of lightning [harm 2 dodge]. Set against any wall, it drags him back into it, and he is only a corpse.
      - goal: a felt carpet
        lead: The way in is oddly quiet.
        text: Six pairs of felt slippers lie <spot>, with a nest of stone wasps [threat 2]. He cannot feel those who wear them.
      ends:
      - If the students come out, they pay [worth 2]. None of them will sleep under a stone roof again.
      - If Orsolo walks, he starts building again, somewhere larger.
