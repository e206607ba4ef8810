troubles:
  witchcraft:
    about: Witches, hags, curses, and those who hunt them.
    signs:
    - A bottle of pins and hair is buried <nook>.
    - A sheep’s heart hangs <spot>, stuck with thorns.
    - A cord with nine knots lies <nook>.
    - A toad sits <spot>, with its mouth sewn shut.
    - Rowan twigs are tied <spot>, and have blackened.
    - A pail of milk stands <spot>, streaked with red.
    - A circle has been trodden <spot>, against the sun.
    - A child’s shoe is wedged <nook>, for protection.
    - Feathers are plaited into a ladder <spot>.
    - A hare watches <spot>, and does not run.
    - A name is written backwards <spot>.
    - Hemlock has been cut <spot>, with a clean knife.
    - A ducking rope lies <spot>, still wet.
    - Scratched rings overlap <spot>, to trap something.
    - A clay hand lies <nook>, with one finger broken.
    spread:
    - Women came here by night for cures, and crossed the road to avoid it by day.
    - An accused woman hid here for a winter.
    - What is needed for a curse grows here, and nowhere nearer.
    - The parish brought its charms here to be burned, and they would not catch.
    - A witch was buried here, under a great many stones.
    - Cattle that stray here come home dry.
    plots:
    - titles: [Hair and Wax, The Poppet Maker, Nine Pins]
      shape: stop-the-foe
      opening: Nine jurors drowned Annis Grey’s daughter for witchcraft that was Annis’s own. She has fled here, made a wax doll of each, and is killing them one by one. Four are left, and she has begun on their children. The jurors have come to find her.
      hook: A man is drowning on a dry road. Water pours from his mouth as he tells you that he sat on a jury, and that the old woman has his little boy’s hair. He pushes his purse at you, and dies.
      rule: Whatever is done to a wax doll is felt by the person whose hair is in it.
      rulings:
      - Wax lies everywhere. A doll takes a minute to make, and snatching an enemy’s hair needs a hit.
      - A pin hurts [harm 2 endure], a grip holds still, and warmth wakes the fallen.
      - Pulling out the hair ends it.
      tick: whenever the party uses a doll
      solution:
      - The party meets the jurors, at <at near>, and gets past the wax man.
      - They win a curl of Annis’s hair, or Bale’s confession.
      - They save the children’s dolls, at <at deep>, and then their own.
      showdown:
        begins: When the party confronts her, at <at deep>, Annis lifts the children’s dolls over a basin. The wax man comes to her.
        each-round: She sticks a pin in the doll of one of the party. The wax man smothers whoever is nearest the tray.
        won: Get the tray from her, without letting a doll fall. She must not be hurt while she has it, but she can be held, tricked or robbed.
        lost: She drowns one doll, and the dead man’s little boy dies. She sends the party to fetch the jurors.
        after: A juror has stolen the party’s dolls, to silence them about the trial. He hides at <at near>, behind three kinsmen [threat 2], and drives in one pin each round.
      pieces:
        annis:
          who: Annis Grey
          at: deep
          look: A shaven-headed woman, with a tray of little figures.
          text: She warms wax <spot>.
          wants: nine deaths for her daughter’s
          manner: Has burned her own hair, so that nobody can use it. She warns that if she is hurt, even through a doll, she will drown a child’s.
          threat: {rank: 3}
          special: Her crows have brought hair for a doll of each of the party.
        wax:
          who: the wax man
          at: hub
          look: A tall, yellow, faceless figure, with hair of many colours.
          text: It stands <spot>.
          wants: to keep her safe
          manner: Smothers those who push past. Fire drives it back for a round.
          threat: {rank: 4}
        jury:
          who: the jurors
          at: near
          look: Four haggard men, one with a withered arm.
          text: They quarrel <spot>.
          wants: her dead
          manner: Carry billhooks, and dare go no farther. Their foreman, Bale, swears that the trial was fair.
          threat: {rank: 1, number: 4}
      uses:
      - A juror’s doll lies <nook>. Unpicked, it frees him, and he fights for the party.
      - Six of Annis’s crows [threat 1] roost <spot>. They attack, to tear out hair for her.
      - A black mastiff [threat 4] is chained <spot>, beside Annis’s silver [worth 3]. Its shed hair would serve for a doll.
      levers:
      - at: far
        text: The drowned girl lies <spot>, in flowers. Her locket holds her mother’s hair, enough for a doll that would hold Annis still.
        snag: She sits up and fights [threat 3], until she is beaten, or told what is in Bale’s letter.
        rumour: The old woman carries flowers to <where>.
      - at: side
        text: Bale’s letter lies <nook>. He accused the girl because she refused him. If he confesses it to Annis, she turns every pin on him.
        snag: He must be dragged to her. The other jurors defend him until they have read it.
        rumour: The foreman tried to burn something at <where>.
      secrets:
      - at: side
        text: A tiny wax doll lies <nook>, wrapped in wool. Annis is keeping a sick infant alive with it.
        out: Six more dolls lie wrapped in wool. They are the parish sick, whom only Annis can keep alive. The mothers want her drowned. Hand her over, or let her go?
        when: after
        end: If Annis is spared, she keeps the sick alive. If not, there are six more funerals by spring.
        rumour: Not all of her dolls have pins. Look at <where>.
      steps:
      - text: A juror’s legs break where he stands. Crows mob the party [harm 1 dodge].
      - text: The wax man goes to fetch the jurors, and smothers whoever is with them.
        move: {wax: jury}
      - text: The wax man drags the jurors to Annis. She sets the children’s dolls by the fire.
        move: {wax: deep, jury: deep}
      - text: The dolls melt. Four men and seven children die in the same minute.
        move: {jury: gone}
      gate:
        text: Black thread is webbed across this way, strung with pins [harm 1 endure]. It combs hair from whoever passes.
        ways: Burn it, go through hooded, or unpick it for a turn.
      wandering:
      - A juror’s wife [threat 1] is driven at the party with a knife, begging to be stopped.
      - A hare [threat 2] with a woman’s eyes bites, and runs off with the blood.
      - A doll lies in the path, stuck with pins. Somewhere a man is screaming.
      errands:
      - goal: the witch bottle
        lead: Bent nails are strewn at the way in.
        text: A stone bottle is buried <spot>, under a nest of adders [threat 2]. Whoever carries it is proof against dolls, and a pin meant for them strikes Annis.
      - goal: the children
        lead: Small coughs come from within.
        text: The jurors’ children are hidden <spot>, with a terrified aunt and her crossbow [harm 2 dodge]. If their heads are shaved and washed in salt, their dolls are only wax.
      ends:
      - If the children are saved, their mothers pay [worth 3], and bury Annis’s daughter in holy ground.
      - If Annis finishes, she makes one more doll, with her own hair.
    - titles: [Ridden, The Night Mare’s Bridle, Who Sleeps Here]
      avoid: [sewer]
      shape: hunter
      opening: A hag rides sleepers from the nearest village to this place, and leaves them when their hearts burst. She has three here now, bridled and still alive. Only dawn can kill her, if it finds her out of her skin, which she has hidden well.
      hook: A smith shows you his wife’s bed. The sheets are soaked, and marked with bloody horseshoes. Three nights running she came back at dawn, lathered and bleeding. Last night she did not come back.
      rule: The hag must stop and count any small things that are spilled before her.
      rulings:
      - Seeds, nails or coins will do, but never the same kind twice, or anything from the ground.
      - A spill lets the party leave a location, or costs her one round of a fight.
      - Her mounts and her familiar count nothing.
      tick: whenever one of the party sleeps or faints
      solution:
      - The party is spied on by the familiar, and hunted by the hag.
      - They unbridle the ridden, at <at deep>, and find the salt.
      - They keep her from her skin until dawn, then catch her last mount.
      showdown:
        begins: When her skin is taken from <at far>, the hag comes for it, wherever the party makes its stand. Dawn is five rounds off.
        each-round: She leaps on whoever has the skin. Her familiar, and anyone still bridled, attacks another.
        won: Keep the skin from her until dawn, by hiding it, passing it or barring the way. She then lies helpless and dying.
        lost: She rides the smith’s wife to death, and is home in her skin by morning.
        after: Her last mount, a bridled child [threat 2], runs blindly from <at door> towards <at deep>, where his heart will burst. Two people must catch and unbridle him, without a blow.
      pieces:
        hag:
          who: the hag
          at: hub
          look: A raw, red, skinless woman, light as a cat.
          text: She squats <spot>, greasing a bridle.
          wants: a fresh mount
          manner: Drops on the last in line, rides them for a round, and is gone. She promises anything, and lies.
          threat: {rank: 5}
          special: Her weight stops the breath [harm 2 endure].
        ridden:
          who: the ridden
          at: deep
          look: Three people on all fours, with bits in their mouths and iron shoes.
          text: They stand tethered <spot>.
          wants: to wake
          manner: Kick and bite until unbridled, which takes two people. Woken, the smith’s wife can show where the skin is.
          threat: {rank: 2, number: 3}
        cat:
          who: her familiar
          at: near
          look: A grey cat with a child’s hands.
          text: It watches <spot>.
          wants: to please the hag
          manner: Follows the party, and runs to fetch the hag. If it is bridled, it leads the way to her skin.
          threat: {rank: 3}
      things:
      - at: far
        text: The hag’s skin lies <nook>, well hidden. Finding it takes a guide, such as the smith’s wife or the familiar.
        rumour: Something pale and wet was seen hanging at <where>.
      uses:
      - A bag of millet lies <spot>, enough for one spill.
      - A keg of horseshoe nails stands <spot>.
      - A dead man lies <spot>, bridled in silver [worth 3]. The bit fastens on whoever removes it [harm 2 dodge].
      levers:
      - at: side
        text: A dead salter stands <spot>, with a bag of salt. Rubbed into her skin, it makes her drop it the first time that she seizes it.
        snag: He fights [threat 2] until his bridle is taken off.
        rumour: A salter was ridden to death at <where>.
      - at: door
        text: A spare bridle hangs <spot>. The familiar must obey whoever forces it on.
        snag: It takes two people, and its scream brings the hag.
        rumour: She hangs her bridles at <where>.
      secrets:
      - at: far
        text: A wedding ring is sewn inside the skin’s finger. By day the hag is the smith’s mother, and does not know what she does.
        out: She begs for her skin. In it she is the smith’s mother, and remembers nothing, but she will ride again. Give it back, or let her die?
        when: after
        end: If she dies, the smith finds his mother gone, and guesses why. If she is spared, he chains her every night.
        rumour: The smith’s mother has been seen near <where>, sleepwalking.
      steps:
      - text: The hag goes to her captives, and rides one of the three until his heart bursts.
        move: {hag: deep}
      - text: A heavy drowsiness falls [harm 1 resist]. The familiar leads her to <at hub>, hunting the party.
        move: {cat: hub, hag: hub}
      - text: She rides the smith’s wife to <at near>, driving the other before her.
        move: {hag: near, ridden: near}
      - text: The last heart bursts. She puts on her skin, and is home before dawn.
        move: {hag: gone, ridden: gone}
      gate:
        text: Knotted manes are woven across this way. Whoever touches them falls asleep [harm 1 resist].
        ways: Cut them with iron, burn them, or crawl beneath with care.
      wandering:
      - A foundered man [threat 2], mad from riding, charges on all fours.
      - The familiar springs at somebody’s eyes, and is gone [harm 1 dodge].
      - A sleepwalker arrives from the village, with sores from the bit at her mouth.
      errands:
      - goal: a holed stone
        lead: A pebble with a hole hangs at the way in.
        text: A hagstone lies <spot>, in a trough of freezing water [harm 2 endure]. Its wearer cannot be ridden, and can find her skin by looking through it.
      - goal: a black cockerel
        lead: A muffled crowing comes from within.
        text: A hooded cockerel is caged <spot>, guarded by a bridled man [threat 2]. When it crows she must run for her skin, and shows the way.
      ends:
      - If the ridden come home, the smith draws their nails himself, and forges the party whatever it asks [worth 3].
      - If she gets away, she comes next for one of the party, night after night.
    - titles: [The Pricker, The Bloodless Mark, Twenty Shillings a Head]
      avoid: [barrow, crypt, lead-mine, sewer, sunken-temple, wreck]
      shape: escort
      opening: Witch-finder Gaule has condemned three women and a girl with a trick needle, and holds them here to burn. The girl, Bet, really has the gift, and cannot govern it. At the stake it will kill everyone near.
      hook: A boy has walked nine miles to find anyone who is not from his village. His mother and three others burn at dusk. He saw the finder’s needle slide back into its handle. He asks you to be quick, because of what happens when his sister cries.
      rule: When Bet is frightened, the nearest flame leaps at whatever frightened her [harm 2 dodge].
      rulings:
      - Any blow or shout near her frightens her, even a friend’s.
      - She is calm while someone holds her hand. The holder can walk, but not fight.
      - With no flame near, nothing happens.
      tick: whenever Bet’s fire kills someone
      solution:
      - The party gets past Gaule’s men, at <at hub>, and finds the women at <at deep>.
      - They steal the needle, read the accounts, and douse the lights along the way out.
      - They bring the women out, then save Bet from herself.
      showdown:
        begins: When the women are untied, wherever they are, a bell is rung, and the hunt is up.
        each-round: 'Each location brings new pursuers, and new flames: Gaule’s men with lanterns, then villagers with torches and stones [harm 1 dodge], then Gaule with his pistols.'
        won: Bring all four out at <at door> alive. The parish ends there, and nobody follows.
        lost: Gaule shoots Bet’s mother dead. The other three are dragged to the stakes, at <at near>, and nobody has Bet’s hand.
        after: Bet has overheard her mother. She runs back to <at deep>, frightened of herself, and every flame follows her. Somebody must cross the fire [harm 2 dodge], and take her hand.
      pieces:
        women:
          who: the accused
          at: deep
          look: Three women and a girl of twelve, who have not been let sleep.
          text: They are roped together <spot>.
          wants: to go home
          manner: Can only hobble. Bet’s mother whispers what the girl can do, and says that every flame on the way must be put out.
        gaule:
          who: Finder Gaule
          at: side
          look: A neat man in black, with a case of needles.
          text: He cleans his needles <spot>.
          wants: his fee
          manner: Believes in nothing, and accuses anyone who crosses him. Threatened, he fires, and runs to his men.
          threat: {rank: 3, armour: 1}
          special: He carries two pistols [harm 2 dodge].
        men:
          who: Gaule’s men
          at: hub
          look: Four men with cudgels and lanterns.
          text: They are binding firewood <spot>.
          wants: their wages
          manner: Admit anyone who brings wood or an accusation, and club the rest.
          threat: {rank: 2, number: 4}
      uses:
      - Two pails of water stand <spot>, enough to douse one location’s flames.
      - Barrels of pitch stand <spot>, under a hanging lamp. If Bet is frightened here, they go up [harm 3 dodge].
      - Gaule’s bloodhound [threat 3] is chained <spot>, beside his fees [worth 3]. It bays at strangers.
      levers:
      - at: side
        text: Gaule’s trick needle lies <nook>. Shown how it works, the villagers put down their torches, and stand aside.
        snag: While Gaule is here, he watches it. Word of another witch would draw him away.
        rumour: The finder keeps his instruments at <where>.
      - at: far
        text: Gaule’s account book lies <nook>. His men’s own wives are to be accused next. Told so, they desert him.
        snag: His clerk [threat 2] guards it, and calls the men if he is threatened.
        rumour: The finder’s clerk keeps a list of names at <where>.
      secrets:
      - at: near
        text: A burned cradle lies <spot>, brought as evidence. Bet did that, at four years old, with her baby brother in it. She does not know.
        out: Bet’s mother whispers that the girl burned her baby brother, and is getting stronger. Will the party take her far away, or leave her with a mother who has bought poison?
        when: after
        end: If the party takes Bet, they have a dangerous child to teach. If not, she is buried by spring.
        rumour: One piece of the evidence, at <where>, is true.
      steps:
      - text: Gaule goes to question the women again. Bet’s fear makes every flame leap [harm 1 dodge].
        move: {gaule: deep}
      - text: His men patrol as far as <at far>, and club any stranger.
        move: {men: far}
      - text: The women are dragged to the stakes, at <at near>, and the village gathers with torches.
        move: {women: near, men: near, gaule: near}
      - text: The fire is lit, and Bet screams. Nobody within a hundred yards survives.
        move: {women: gone, men: gone, gaule: gone}
      gate:
        text: A watch fire fills this way, with two guards [threat 2] beyond it.
        ways: Smother it, bring the guards an accusation, or leap it [harm 1 dodge].
      wandering:
      - Three villagers [threat 1] with torches have come to see the burning.
      - One of Gaule’s men [threat 2] drags in another woman.
      - A fallen lantern sets the path alight [harm 1 dodge].
      errands:
      - goal: the magistrate
        lead: A carriage has overturned at the way in.
        text: A magistrate lies <spot>, held by two of Gaule’s men [threat 2]. She has a warrant for his arrest. The village would obey her.
      - goal: a real witch
        lead: Frost lies at the way in, out of season.
        text: An old woman sits <spot>, inside a ring of thorns [harm 2 dodge]. She can teach Bet to hold her fire, and would take her as a pupil.
      ends:
      - If the women get out, the eldest tells the party where her savings are [worth 2].
      - If Gaule survives unexposed, he names the party as witches in the next parish.
