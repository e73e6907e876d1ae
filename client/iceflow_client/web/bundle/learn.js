import{$ as Ee,A as S,B as N,C as ge,D as be,F as j,J as ve,M as ke,N as se,O as ye,S as we,T as xe,U as Oe,V as Se,Va as Ge,Wa as Pe,Xa as Te,Y as D,Ya as Re,Za as Ne,_ as De,a,aa as re,b as G,ba as Ie,c as w,d as P,f as me,gb as qe,h as oe,hb as F,jb as ne,l as T,m as O,n as o,o as de,p as H,q as fe,r as $e,s as ze,ta as Je,ua as Ce,v as he,x as R,z as y}from"./page.js?{edition}";var Ue={rules:2,board:"chukchi"},M={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function U(t,r){let{floes:i,items:e={},ours:s,theirs:n=["J2","J6","J7"],rucksack:d={rope:1,fish:1}}=t,c={turn:0,floes:Object.fromEntries(Object.entries(i).map(([m,[p,$]])=>[m,{id:p,turned:$}])),items:e,explorers:[s,n],rucksacks:[{rope:0,fish:0,...d},{rope:1,fish:1}],discards:[]};return{players:[o("name.default"),o("tutorial.rival")],position:c,steps:r,...Ue}}function Y(t,r){let i=Object.entries(r!=null?r:{});return r?t.filter(e=>i.every(([s,n])=>e[s]===n)):[]}function X(t,r,i=[]){let[e,s]=w(null),[n,d]=w(!1);async function c(m){if(n)return;d(!0);let p=await t.query({type:"rehearse",scene:U(r,m)});p.type==="rehearsal"&&s(be(p)),d(!1)}return P(()=>{c(i)},[]),{table:e,pending:n,rehearse:c}}var{drift:Ye,rope:Xe,swim:Ae,toll:Ke,bear:Qe,camp:Ve}=M,Ze={goal:{lesson:Ve,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:Ye,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:Xe,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:Ae,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:Ke,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:Qe,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:Ae,about:"E5"}},et="†",K={x:0,y:0,width:440,height:360},tt=270,ot={"--shape":K.width/K.height,"--legible":Ce(K,tt)};function st({client:t}){S(o("rules.title"));let r=a`<span class="ours-mark">${o("rules.ours")}</span>`,i=e=>a`<p>${e.split(et).map((s,n)=>[n>0&&r,s])}</p>`;return a`
    <main class="rules">
      <${D}><h1>${o("rules.title")}</h1><//>
      <div class="quiet">${i(o("rules.about"))}</div>
      ${Object.entries(Ze).map(([e,s])=>a`
          <section class=${G({card:!0,illustrated:s})}>
            <div class="stack">
              <h2>${o(`rules.${e}`)}</h2>
              ${de(`rules.${e}.text`).map(i)}
            </div>
            ${s&&a`<figure>
                <${rt} client=${t} ...${s} />
                <figcaption>${o(`rules.${e}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${y}>${o("lobby.tutorial")}</a>
    </main>
  `}function rt({client:t,lesson:r,steps:i,about:e,show:s}){let{table:n}=X(t,r,i),d={class:"board",style:ot};if(!(n!=null&&n.view.game))return a`<div ...${d} />`;let{board:c,view:m}=n,[p,$]=[m.game,Y(j(n),s)],f=qe(Ee(c),K,De(c,e)),z={origin:s==null?void 0:s.at,target:s==null?void 0:s.to,turned:0};return a`
    <div ...${d}>
      <${Je} ...${{board:c,game:p,sight:f}} colours=${m.colours} latest=${[]}
        ><${Ge} ...${{board:c,game:p,choices:$,selection:z}}
      /><//>
    </div>
  `}var q=Object.entries(M),Be=t=>`?tutorial=${t+1}`;function nt({client:t,lesson:r}){S(o("tutorial.title"));let i=Number(r)-1 in q?Number(r)-1:0;return a`<div class="tutorial"><${it} key=${i} ...${{client:t,number:i}} /></div>`}function it({client:t,number:r}){let[i,e]=q[r],{table:s,pending:n,rehearse:d}=X(t,e),c=(u,g,k)=>a`<${ye}
      glyph=${u}
      label=${o(g)}
      disabled=${!(k in q)}
      onClick=${()=>R(Be(k))}
    />`,m=()=>a`<${D}
      tools=${[c("first","tutorial.back",r-1),c("last","tutorial.skip",r+1)]}
      ><h1>${o("tutorial.title")}</h1>
      <span class="quiet">${r+1} / ${q.length}</span><//
    >`;if(!(s!=null&&s.view.game))return a`<main class="anteroom">${m()}</main>`;let p=s.steps.map(({step:u})=>u),$=s.steps.filter(({seat:u})=>u!==void 0).length,f=e.goals[$],z={pending:n,guided:!0,play:u=>d([...p,u]),undo:f&&s.view.may_undo===0?()=>d(p.slice(0,-1)):void 0,async explain(u,g){let k=await t.query({type:"explain",scene:U(e,p),at:u,to:g});return k.type==="refused"?k:o("tutorial.later")}},h=({origin:u})=>!u&&a`<${Pe} board=${s.board} hex=${f==null?void 0:f.at}>${Te("beckon")}<//>`,l=r+1<q.length?a`<button class="primary" onClick=${()=>R(Be(r+1))}>
          ${o("tutorial.next")}
        </button>`:a`<a class="button primary" href="./" onClick=${y}>${o("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${y}>${o("lobby.rules")}</a>`;return a`
    <${F}
      ...${{player:z,top:m,marks:h}}
      table=${{...s,view:{...s.view,online:[0,1]}}}
      game=${s.view.game}
      latest=${s.latest}
      choices=${Y(j(s),f)}
      now=${Date.now}
      words=${[o(`lesson.${i}`),o(`lesson.${i}.${f?$+1:"done"}`)]}
      row=${!f&&l}
      underWay
    />
  `}var Le=({today:t,number:r})=>o(t?"puzzle.today":r?"puzzle.number":"puzzle.missed",{number:r}),A=({grade:t})=>H("puzzle.grade",`${t}`),Q=({goal:t})=>H("puzzle.goal",t),B=t=>t!=null&&t.best?o("puzzle.streak",{count:t.days,best:t.best}):o("puzzle.streak.none"),ie=(t,r,i)=>r.filter(e=>e.seat===i).map(e=>Ie(t,e)).join(o("list.clause"));function We(t,r,{kind:i,line:e,seat:s,lacking:n={}}){var m,p;if(H("puzzle.refuted",i)===i)return"";let[{to:d="",cost:c={}}={}]=(m=e==null?void 0:e.steps)!=null?m:[];return o(`puzzle.refuted.${i}`,{name:$e(r[s!=null?s:0]),steps:ie(t,(p=e==null?void 0:e.steps)!=null?p:[],s),to:d,cost:re(c),lacking:re(n)})}function at({client:t}){var h;let r=ve(t,{type:"list_puzzles",token:(h=t.identity.me)==null?void 0:h.token}),[i,e]=w(Number(T("grade","sessionStorage"))||1);if((r==null?void 0:r.type)!=="puzzles")return a`<${ne} title=${o("puzzle.title")} />`;let{problems:s,streak:n}=r,d=s.find(l=>l.today),c=[...new Map(s.map(l=>[l.grade,A(l)]))],m=s.filter(l=>l.grade===i),p=m.filter(({solved:l})=>l).length,$=l=>(O("grade",`${l}`,"sessionStorage"),e(l));function f({puzzle:l,number:u,solved:g}){let k=ze([o("puzzle.number",{number:u}),...g?[o("puzzle.done")]:[]]);return a`<li key=${l}>
      <a
        class=${G({button:!0,solved:g})}
        href=${N(l)}
        onClick=${y}
        aria-label=${k}
        >${u}${g&&a`<${se} name="done" />`}</a
      >
    </li>`}let z=l=>a`<h3>${Q(l)}</h3>
      <ul class="tiles">
        ${m.filter(({goal:u})=>u===l.goal).map(f)}
      </ul>`;return a`
    <${ne} title=${o("puzzle.title")}>
      <section class="card">
        <p>${o("puzzle.about")}</p>
        <a
          class=${G({button:!0,primary:!(n!=null&&n.today)})}
          href=${N()}
          onClick=${y}
          >${(n==null?void 0:n.today)&&a`<${se} name="done" />`}${o("puzzle.today")}${d&&` · ${A(d)}`}</a
        >
        <p class="quiet">${B(n)}</p>
      </section>
      <section class="card">
        <${we} legend=${o("puzzle.grades")} options=${c} value=${i} onPick=${$} />
        ${n&&a`<p class="quiet">${o("puzzle.count",{count:p,total:m.length})}</p>`}
        ${[...new Map(m.map(l=>[l.goal,l])).values()].map(z)}
      </section>
    <//>
  `}var lt=25*36e5,V=()=>JSON.parse(T("puzzle.solved")||"null"),ae=t=>Date.now()-Number(T(`puzzle.shown.${t}`))<lt;function _e({problem:{puzzle:t},status:r,steps:i,daily:e,helped:s},n){var c;n&&s&&!ae(t)&&O(`puzzle.shown.${t}`,`${Date.now()}`);let d={puzzle:t,steps:i.map(({step:m})=>m)};n&&e&&!s&&r==="solved"?O("puzzle.solved",JSON.stringify(d)):((c=V())==null?void 0:c.puzzle)===t&&!(n&&e)&&O("puzzle.solved","")}function He(t,r){var l,u,g,k,x;let[i,e]=w(null),[s,n]=w(null),[d,c]=w(!1),m={puzzle:r||void 0,steps:[]},p=me({tried:(g=(u=(l=history.state)==null?void 0:l.tried)!=null?u:r?null:V())!=null?g:m,asked:0}).current,$=(k=t.identity.me)==null?void 0:k.token;async function f(b){var _;let E=++p.asked;c(!0),p.tried=b;let v=await t.query({type:"try_puzzle",...b,token:$});if(E!==p.asked)return;if(c(!1),v.type==="refused"&&b.steps.length>0)return f({...b,steps:[]});if(v.type!=="attempt")return n(v.type==="refused"?v:null);let{problem:I,helped:J,daily:L}=v,Z=!r&&!L&&((_=V())==null?void 0:_.puzzle)===I.puzzle;if(!J&&ae(I.puzzle))return f({...b,reveal:!0});if(_e(v,!$),Z)return f(m);let W=v.steps.map(({step:ee})=>ee);p.tried={...b,puzzle:I.puzzle,steps:W},history.replaceState({tried:v.status==="solved"||!W.length?null:p.tried},""),e({attempt:v,revision:E})}P(()=>{f(p.tried)},[$]),P(()=>()=>{p.asked++},[]);let z=b=>{d||f({...p.tried,...b})},h=(x=i==null?void 0:i.attempt.steps.map(({seat:b})=>b).lastIndexOf(i.attempt.seat))!=null?x:-1;return{...i,refused:s,pending:d,play:b=>z({steps:[...p.tried.steps,b]}),undo:h<0?void 0:()=>z({steps:p.tried.steps.slice(0,h)}),again:()=>z({steps:[]}),reveal:()=>z({steps:[],reveal:!0})}}function pt({client:t,puzzle:r}){var le,pe,ue;let i=He(t,r),{attempt:e,revision:s=0,refused:n,pending:d,play:c,undo:m}=i,p=e?Le(e.problem):o("puzzle.title");S(p);let $=C=>a`<${D} rules=${e==null?void 0:e.view.options.rules} tools=${C}
      ><h1>${p}</h1>
      ${e&&a`<span class="quiet">${e.problem.solved?o("puzzle.done"):A(e.problem)}</span>`}<//
    >`;if(!(e!=null&&e.view.game)||n)return a`<main class="anteroom">
      ${$()}
      <section class="card">
        <p>${n?fe(n):o("link.connecting")}</p>
        ${n&&je()}
      </section>
    </main>`;let{board:f,problem:z,status:h,refutation:l,solution:u,steps:g,seat:k}=e,x=ct(e,s),b=e.view.game,E=(le=l==null?void 0:l.game)!=null?le:h==="solved"?{...b,decision:void 0}:b,v=g.length,I=u==null?void 0:u.steps.slice(0,v).every(({step:C},te)=>C===g[te].step),J=h==="unfinished"&&I&&(u==null?void 0:u.steps.slice(v))||[],L=(ue=(pe=l==null?void 0:l.line)==null?void 0:pe.choices)!=null?ue:J.length?u==null?void 0:u.choices.slice(v):void 0,Z={pending:d,play:c,undo:h==="unfinished"?m:void 0,async explain(C,te){let Fe={puzzle:z.puzzle,steps:g.map(({step:Me})=>Me),at:C,to:te},ce=await t.query({type:"explain_puzzle",...Fe});return ce.type==="refused"?ce:""}},W=()=>h==="solved"?a`<${Ne} ...${{board:f,steps:g}} colours=${x.view.colours} />`:L&&a`<${Re} ...${{board:f,game:E,line:L}} look=${l?"refuted":"advised"} />`,_=e.daily&&e.streak?B(e.streak):"",ee=l?[o("puzzle.failed"),We(f,x.view.seats,l)]:h==="solved"&&[o("puzzle.solved"),e.helped?o("puzzle.helped"):_];return a`
    <div class="puzzle ${h}">
      <${F}
        ...${{table:x,game:E,player:Z,top:$}}
        latest=${l?[]:x.latest}
        choices=${e.choices}
        now=${Date.now}
        headline=${Q(z)}
        words=${ee||void 0}
        marks=${W}
        extras=${[J.length>0&&a`<p class="advice" role="status">
              ${o("puzzle.solution",{steps:ie(f,J,k)})}
            </p>`,a`<${ut} ...${{client:t,attempt:e,solving:i}} />`]}
      />
    </div>
  `}function ut({client:t,attempt:r,solving:i}){let{problem:e,status:s,solution:n,following:d,steps:c,daily:m,helped:p,streak:$}=r,f=!n&&a`<${ke}
      label=${o("puzzle.reveal")}
      question=${o("puzzle.reveal.sure")}
      onConfirm=${i.reveal}
    />`,z=e.table?a`<a class="button" href=${he(e.table)} onClick=${y}
        >${o("puzzle.game")}</a
      >`:je();if(s==="unfinished")return a`<div class="actions aside">${f}${z}</div>
      ${c.length===0&&!n&&a`<p class="quiet aside">${m&&($!=null&&$.best)?B($):o("puzzle.about")}</p>`}`;if(s!=="solved")return a`<div class="actions">
      <button class="primary" onClick=${i.again}>${o("puzzle.again")}</button>${f}
    </div>`;let h=m&&!p&&!t.identity.me;return a`
    <div class="actions">
      <button class="primary" onClick=${()=>R(N(d))}>
        ${o("puzzle.next")}
      </button>
      ${z}
    </div>
    ${h&&a`<${Se} label=${o("puzzle.streak.name")} name=${oe()} action=${o("common.save")} onName=${l=>Oe(t,l)} />`}
  `}var je=()=>a`<a class="button" href="?puzzles" onClick=${y}>${o("puzzle.all")}</a>`;function ct({board:t,view:r,steps:i,seat:e,problem:s},n){let d=r.seats.map((p,$)=>s.table?p:{...p,name:$===e?xe(oe()):o("tutorial.rival")}),c={seats:[e],owner:!1};return{...ge({type:"snapshot",seq:0,board:t,view:{...r,seats:d,revision:n}},null),role:c,steps:i,latest:i.slice(-1)}}export{at as PuzzleList,pt as PuzzleScreen,st as Rules,nt as Tutorial};
