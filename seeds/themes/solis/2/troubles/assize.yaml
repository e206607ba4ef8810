troubles:
  assize:
    signs:
    - A horsehair wig hangs in the air <spot>, nodding off.
    - Exhibit C lies <nook>. It is <tool>, and it bleeds when lied to.
    - Twelve cold patches sit <spot>, in two rows.
    - A summons has been left <nook>, for you, with the date of death blank.
    - The witness waiting <spot> has brought her head in a string bag.
    - Red tape is coiled <nook>. It will tie up a ghost.
    - A pen scratches by itself <spot>, taking down all that you say.
    - Someone has stowed a black cap <nook>, worn through with use.
    - A prisoner’s dock stands <spot>, its rail gripped into ten grooves.
    - Skeletons picnic <spot>, having come early for good seats.
    - An oath book waits <nook>. Touch it, and you cannot lie until sunrise.
    - A noose dangles <spot>, with nothing to hold it up.
    - A ghost’s bribe is hidden <nook>, the two pennies from his own eyes.
    - A litigant sits <spot>, cobwebbed, confident of being called next.
    - Bundled <nook> are pardons, each dated one day too late.
    - A voice <spot> cries “All rise,” and your hair obeys.
    spread:
    - Dead witnesses in the matter of <want> were kept waiting here, and passed the time by hiding one another’s grave goods.
    - The ghosts’ court once stored its exhibits here. Whoever removed those awkward for <foe> overlooked the valuable ones.
    - Last night the jury was brought here to view the scene, and frost shows what they touched while discussing <want>.
    - This place lies just outside the court’s jurisdiction, so friends of <foe> have found it handy for losing things.
    - Dead barristers dined here between sittings, laying bets on <want>, and were called back before anyone collected the stakes.
    - Everything struck from the record about <foe> blew through here last night, whispering, and left frost on whatever was worth taking.
    wandering:
    - A transparent usher calls a name, very like yours, for the second time.
    - A hanged man seeks signatures for his appeal, his head on one side.
    - Two dead advocates stroll through you, agreeing the result over lunch.
    - A living juror, summoned by mistake, asks to borrow a scarf.
    plots:
    - titles: [The Witnesses Are Dead, A Bell for the Defence, The General’s Day in Court]
      opening: The ghosts of a burned village have gathered here to try the absent General. He has sent an exorcist to snuff out the witnesses.
      clock:
      - A handbell rings, and a voice stops in mid-sentence.
      - It rings again. Only one witness is left to testify.
      - The case is dismissed, and history records no such village.
      want:
        who: Prosecutor Illari
        text: Prosecutor Illari stands <spot>, among her smouldering witnesses. The dead will speak for you someday, she promises, if <foe> is kept from them.
      foe:
        who: Father Benno
        text: Father Benno, the exorcist, waits <spot>. His bell knocks out living souls too. He thinks it merciful, having never let a ghost finish speaking.
      levers:
      - text: A dead weaver has left her testimony <nook>, stitched on a shawl. Get <foe> to read it through, and he will change sides.
        rumour: One witness could not say it aloud, so she took her needle to <where>.
      - text: The General’s valet has hidden beeswax <nook>, with a guilty note. Pack the bell with it, and <foe> must hear the ghosts out.
        rumour: A servant crept to <where>, and did his first brave thing in thirty years.
      secrets:
      - text: A dead miller pleads <spot>. The witnesses keep burning for as long as they exist. She welcomes <foe>, who can end her family’s pain.
        rumour: One ghost at <where> runs towards the bell, pushing two others ahead of her.
      - text: A grandfather trembles <spot>. He carried a torch that day, aged fifteen. If the General is convicted, <want> will have sixty such men hanged.
        rumour: Old men keep coming to <where>, and asking how long the list is.
      wandering: Half a ghost, interrupted by <foe>, repeats the start of her evidence.
      beyond: The witnesses sheltered here from <foe>, and somebody left behind what it would take to make him listen.
    - titles: [Custody, The Better Parent, Until He Comes of Age]
      opening: A dead mother is suing here for custody of her living son. The court of ghosts is sympathetic. To go with her, he must die.
      clock:
      - A gavel falls, and a child somewhere starts to cough.
      - A cold lullaby begins. Several jurors are heard weeping.
      - The court finds for the mother, and the coughing stops.
      want:
        who: Stepfather Evaristo
        text: Evaristo, the boy’s stepfather, rehearses <spot>, hopeless with words. He would serve seven years unpaid for anyone who talked <foe> out of her suit.
      foe:
        who: Ghislaine
        text: Ghislaine, the mother, petitions the court <spot>. Her touch stills the blood. She would withdraw if convinced her son is loved, and should live.
      levers:
      - text: <want> has hidden the boy’s coat <nook>, ashamed of his mending. Show <foe> the hundreds of terrible, careful stitches, and she will relent.
        rumour: A big man sits up at <where> every night, sucking his pricked thumbs.
      - text: The ghost of Ghislaine’s own mother sits <spot>. She once had the same right, and let <foe> live. Have her explain why.
        rumour: A very old ghost at <where> has been watching someone grow up for years.
      secrets:
      - text: The boy sits <spot>, aged seven. The hearings are his only sight of <foe>, and he has been lying to make them last.
        rumour: A child combs his hair at <where> before every sitting of the court.
      - text: A doctor loiters <spot>. The night that <foe> died, <want> sent him away as too expensive. He will tell her, unless you pay him.
        rumour: The stepfather goes a long way round to avoid a gentleman at <where>.
      wandering: A dead nursemaid, engaged by <foe>, carries a small nightshirt with no opening.
      beyond: In life <foe> was happy here, and her family has been coming back since, bringing what might persuade her to wait.
    - titles: [He Insists It Was Murder, An Undignified End, The Cheese Did It]
      opening: Lord Haverbrack died by treading on a cheese. Mortified, he swore that his cook murdered him. Ghostly judges will arrive here at dawn to hang her.
      clock:
      - A plummy voice describes fighting off six assassins.
      - Ghostly carpenters start hammering, and test a trapdoor.
      - The cook is hanged, and returns at once to object.
      want:
        who: Cook Nkiruka
        text: Cook Nkiruka sits <spot>, wearing fetters of mist. She will trade a recipe that once ended a war for a retraction from <foe>.
      foe:
        who: Lord Haverbrack
        text: Lord Haverbrack’s ghost poses <spot>, shackling anyone who smirks as an accomplice. He would retract to hush up evidence, or for a nobler death.
      levers:
      - text: The butler has loyally hidden the cheese <nook>, footprint and all. Let <foe> glimpse it, and he will settle out of court.
        rumour: Something at <where> is getting harder to conceal with each passing day.
      - text: A ballad-maker sits <spot>, short of material. Commission a version where he died saving orphans, and <foe> will swear to that instead.
        rumour: A poet at <where> will make anybody a hero for half a crown.
      secrets:
      - text: A sackful of cheeses is hidden <nook>. <want> set one in the path of <foe> every evening for years. It really was murder.
        rumour: The cook buys far more cheese than she serves, and takes it to <where>.
      - text: Lady Haverbrack weeps <spot>, facing ruin. Her husband’s insurance pays for murder but excludes cheese, so she loses everything if <foe> retracts.
        rumour: Her ladyship has been reading a policy at <where>, and pricing the furniture.
      wandering: A footman, coached by <foe>, practises saying that he saw a dagger.
      beyond: The household of <foe> came here to laugh in private, and left behind the means to change his story.
