import{B as he,C as ze,D as ke,E as ve,G as ge,I as R,Ia as N,Ja as De,K as y,Ka as q,L as O,La as W,Ma as A,Na as Ee,Oa as Je,P as D,Pa as Ce,Qa as Ie,Ra as Ge,S as se,Sa as Pe,Ta as Te,W as be,X as ye,Y as we,Z as xe,a as w,b as G,bb as Re,d as pe,db as j,f as s,g as P,j as te,l as T,m as S,n as o,o as ue,q as ce,s as me,t as de,u as fe,va as Se,w as oe,wa as Oe,x as $e,ya as F}from"./page.js?{edition}";var Fe={rules:2,board:"chukchi"},M={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function U(i,n){let{floes:l,items:e={},ours:t,theirs:r=["J2","J6","J7"],rucksack:f={rope:1,fish:1}}=i,c={turn:0,floes:Object.fromEntries(Object.entries(l).map(([m,[p,$]])=>[m,{id:p,turned:$}])),items:e,explorers:[t,r],rucksacks:[{rope:0,fish:0,...f},{rope:1,fish:1}],discards:[]};return{players:[o("name.default"),o("tutorial.rival")],position:c,steps:n,...Fe}}function Y(i,n){let l=Object.entries(n!=null?n:{});return n?i.filter(e=>l.every(([t,r])=>e[t]===r)):[]}function X(i,n,l=[]){let[e,t]=w(null),[r,f]=w(!1);async function c(m){if(r)return;f(!0);let p=await i.query({type:"rehearse",scene:U(n,m)});p.type==="rehearsal"&&t(Oe(p)),f(!1)}return G(()=>{c(l)},[]),{table:e,pending:r,rehearse:c}}var{drift:We,rope:je,swim:Ne,toll:Me,bear:Ue,camp:Ye}=M,Xe={goal:{lesson:Ye,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:We,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:je,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:Ne,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:Me,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:Ue,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:Ne,about:"E5"}},Ke="†",K={x:0,y:0,width:440,height:360},Qe=270,Ve={"--shape":K.width/K.height,"--legible":xe(K,Qe)};function Ze({client:i}){O(o("rules.title"));let n=s`<span class="ours-mark">${o("rules.ours")}</span>`,l=e=>s`<p>${e.split(Ke).map((t,r)=>[r>0&&n,t])}</p>`;return s`
    <main class="rules">
      <${D}><h1>${o("rules.title")}</h1><//>
      <div class="quiet">${l(o("rules.about"))}</div>
      ${Object.entries(Xe).map(([e,t])=>s`
          <section class=${P({card:!0,illustrated:t})}>
            <div class="stack">
              <h2>${o(`rules.${e}`)}</h2>
              ${ue(`rules.${e}.text`).map(l)}
            </div>
            ${t&&s`<figure>
                <${et} client=${i} ...${t} />
                <figcaption>${o(`rules.${e}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${y}>${o("lobby.tutorial")}</a>
    </main>
  `}function et({client:i,lesson:n,steps:l,about:e,show:t}){let{table:r}=X(i,n,l),f={class:"board",style:Ve};if(!(r!=null&&r.view.game))return s`<div ...${f} />`;let{board:c,view:m}=r,[p,$]=[m.game,Y(F(r),t)],d=Re(ye(c),K,be(c,e)),h={origin:t==null?void 0:t.at,target:t==null?void 0:t.to,turned:0};return s`
    <div ...${f}>
      <${we} ...${{board:c,game:p,sight:d}} colours=${m.colours} latest=${[]}
        ><${Ce} ...${{board:c,game:p,choices:$,selection:h}}
      /><//>
    </div>
  `}var B=Object.entries(M),qe=i=>`?tutorial=${i+1}`;function tt({client:i,lesson:n}){O(o("tutorial.title"));let l=Number(n)-1 in B?Number(n)-1:0;return s`<div class="tutorial"><${ot} key=${l} ...${{client:i,number:l}} /></div>`}function ot({client:i,number:n}){let[l,e]=B[n],{table:t,pending:r,rehearse:f}=X(i,e),c=(u,k,b)=>s`<${$e}
      glyph=${u}
      label=${o(k)}
      disabled=${!(b in B)}
      onClick=${()=>R(qe(b))}
    />`,m=()=>s`<${D}
      tools=${[c("first","tutorial.back",n-1),c("last","tutorial.skip",n+1)]}
      ><h1>${o("tutorial.title")}</h1>
      <span class="quiet">${n+1} / ${B.length}</span><//
    >`;if(!(t!=null&&t.view.game))return s`<main class="anteroom">${m()}</main>`;let p=t.steps.map(({step:u})=>u),$=t.steps.filter(({seat:u})=>u!==void 0).length,d=e.goals[$],h={pending:r,guided:!0,play:u=>f([...p,u]),undo:d&&t.view.may_undo===0?()=>f(p.slice(0,-1)):void 0,async explain(u,k){let b=await i.query({type:"explain",scene:U(e,p),at:u,to:k});return b.type==="refused"?b:o("tutorial.later")}},z=({origin:u})=>!u&&s`<${Ie} board=${t.board} hex=${d==null?void 0:d.at}>${Ge("beckon")}<//>`,a=n+1<B.length?s`<button class="primary" onClick=${()=>R(qe(n+1))}>
          ${o("tutorial.next")}
        </button>`:s`<a class="button primary" href="./" onClick=${y}>${o("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${y}>${o("lobby.rules")}</a>`;return s`
    <${j}
      ...${{player:h,top:m,marks:z}}
      table=${{...t,view:{...t.view,online:[0,1]}}}
      game=${t.view.game}
      latest=${t.latest}
      choices=${Y(F(t),d)}
      now=${Date.now}
      words=${[o(`lesson.${l}`),o(`lesson.${l}.${d?$+1:"done"}`)]}
      row=${!d&&a}
      underWay
    />
  `}function st({client:i}){var z;let n=fe(i,{type:"list_puzzles",token:(z=i.identity.me)==null?void 0:z.token}),[l,e]=w(Number(T("grade","sessionStorage"))||1);if((n==null?void 0:n.type)!=="puzzles")return s`<${se} title=${o("puzzle.title")} />`;let{problems:t,streak:r}=n,f=t.find(a=>a.today),c=[...new Map(t.map(a=>[a.grade,q(a)]))],m=t.filter(a=>a.grade===l),p=m.filter(({solved:a})=>a).length,$=a=>(S("grade",`${a}`,"sessionStorage"),e(a));function d({puzzle:a,number:u,solved:k}){let b=me([o("puzzle.number",{number:u}),...k?[o("puzzle.done")]:[]]);return s`<li key=${a}>
      <a
        class=${P({button:!0,solved:k})}
        href=${N(a)}
        onClick=${y}
        aria-label=${b}
        >${u}${k&&s`<${oe} name="done" />`}</a
      >
    </li>`}let h=a=>s`<h3>${W(a)}</h3>
      <ul class="tiles">
        ${m.filter(({goal:u})=>u===a.goal).map(d)}
      </ul>`;return s`
    <${se} title=${o("puzzle.title")}>
      <section class="card">
        <p>${o("puzzle.about")}</p>
        <a
          class=${P({button:!0,primary:!(r!=null&&r.today)})}
          href=${N()}
          onClick=${y}
          >${(r==null?void 0:r.today)&&s`<${oe} name="done" />`}${o("puzzle.today")}${f&&` · ${q(f)}`}</a
        >
        <p class="quiet">${A(r)}</p>
      </section>
      <section class="card">
        <${he} legend=${o("puzzle.grades")} options=${c} value=${l} onPick=${$} />
        ${r&&s`<p class="quiet">${o("puzzle.count",{count:p,total:m.length})}</p>`}
        ${[...new Map(m.map(a=>[a.goal,a])).values()].map(h)}
      </section>
    <//>
  `}var rt=25*36e5,Q=()=>JSON.parse(T("puzzle.solved")||"null"),re=i=>Date.now()-Number(T(`puzzle.shown.${i}`))<rt;function Ae({problem:{puzzle:i},status:n,steps:l,daily:e,helped:t},r){var c;r&&t&&!re(i)&&S(`puzzle.shown.${i}`,`${Date.now()}`);let f={puzzle:i,steps:l.map(({step:m})=>m)};r&&e&&!t&&n==="solved"?S("puzzle.solved",JSON.stringify(f)):((c=Q())==null?void 0:c.puzzle)===i&&!(r&&e)&&S("puzzle.solved","")}function Be(i,n){var a,u,k,b,x;let[l,e]=w(null),[t,r]=w(null),[f,c]=w(!1),m={puzzle:n||void 0,steps:[]},p=pe({tried:(k=(u=(a=history.state)==null?void 0:a.tried)!=null?u:n?null:Q())!=null?k:m,asked:0}).current,$=(b=i.identity.me)==null?void 0:b.token;async function d(v){var H;let E=++p.asked;c(!0),p.tried=v;let g=await i.query({type:"try_puzzle",...v,token:$});if(E!==p.asked)return;if(c(!1),g.type==="refused"&&v.steps.length>0)return d({...v,steps:[]});if(g.type!=="attempt")return r(g.type==="refused"?g:null);let{problem:J,helped:C,daily:L}=g,V=!n&&!L&&((H=Q())==null?void 0:H.puzzle)===J.puzzle;if(!C&&re(J.puzzle))return d({...v,reveal:!0});if(Ae(g,!$),V)return d(m);let _=g.steps.map(({step:Z})=>Z);p.tried={...v,puzzle:J.puzzle,steps:_},history.replaceState({tried:g.status==="solved"||!_.length?null:p.tried},""),e({attempt:g,revision:E})}G(()=>{d(p.tried)},[$]),G(()=>()=>{p.asked++},[]);let h=v=>{f||d({...p.tried,...v})},z=(x=l==null?void 0:l.attempt.steps.map(({seat:v})=>v).lastIndexOf(l.attempt.seat))!=null?x:-1;return{...l,refused:t,pending:f,play:v=>h({steps:[...p.tried.steps,v]}),undo:z<0?void 0:()=>h({steps:p.tried.steps.slice(0,z)}),again:()=>h({steps:[]}),reveal:()=>h({steps:[],reveal:!0})}}function nt({client:i,puzzle:n}){var ne,ie,ae;let l=Be(i,n),{attempt:e,revision:t=0,refused:r,pending:f,play:c,undo:m}=l,p=e?De(e.problem):o("puzzle.title");O(p);let $=I=>s`<${D} rules=${e==null?void 0:e.view.options.rules} tools=${I}
      ><h1>${p}</h1>
      ${e&&s`<span class="quiet">${e.problem.solved?o("puzzle.done"):q(e.problem)}</span>`}<//
    >`;if(!(e!=null&&e.view.game)||r)return s`<main class="anteroom">
      ${$()}
      <section class="card">
        <p>${r?ce(r):o("link.connecting")}</p>
        ${r&&Le()}
      </section>
    </main>`;let{board:d,problem:h,status:z,refutation:a,solution:u,steps:k,seat:b}=e,x=at(e,t),v=e.view.game,E=(ne=a==null?void 0:a.game)!=null?ne:z==="solved"?{...v,decision:void 0}:v,g=k.length,J=u==null?void 0:u.steps.slice(0,g).every(({step:I},ee)=>I===k[ee].step),C=z==="unfinished"&&J&&(u==null?void 0:u.steps.slice(g))||[],L=(ae=(ie=a==null?void 0:a.line)==null?void 0:ie.choices)!=null?ae:C.length?u==null?void 0:u.choices.slice(g):void 0,V={pending:f,play:c,undo:z==="unfinished"?m:void 0,async explain(I,ee){let _e={puzzle:h.puzzle,steps:k.map(({step:He})=>He),at:I,to:ee},le=await i.query({type:"explain_puzzle",..._e});return le.type==="refused"?le:""}},_=()=>z==="solved"?s`<${Te} ...${{board:d,steps:k}} colours=${x.view.colours} />`:L&&s`<${Pe} ...${{board:d,game:E,line:L}} look=${a?"refuted":"advised"} />`,H=e.daily&&e.streak?A(e.streak):"",Z=a?[o("puzzle.failed"),Je(d,x.view.seats,a)]:z==="solved"&&[o("puzzle.solved"),e.helped?o("puzzle.helped"):H];return s`
    <div class="puzzle ${z}">
      <${j}
        ...${{table:x,game:E,player:V,top:$}}
        latest=${a?[]:x.latest}
        choices=${e.choices}
        now=${Date.now}
        headline=${W(h)}
        words=${Z||void 0}
        marks=${_}
        extras=${[C.length>0&&s`<p class="advice" role="status">
              ${o("puzzle.solution",{steps:Ee(d,C,b)})}
            </p>`,s`<${it} ...${{client:i,attempt:e,solving:l}} />`]}
      />
    </div>
  `}function it({client:i,attempt:n,solving:l}){let{problem:e,status:t,solution:r,following:f,steps:c,daily:m,helped:p,streak:$}=n,d=!r&&s`<${de}
      label=${o("puzzle.reveal")}
      question=${o("puzzle.reveal.sure")}
      onConfirm=${l.reveal}
    />`,h=e.table?s`<a class="button" href=${ge(e.table)} onClick=${y}
        >${o("puzzle.game")}</a
      >`:Le();if(t==="unfinished")return s`<div class="actions aside">${d}${h}</div>
      ${c.length===0&&!r&&s`<p class="quiet aside">${m&&($!=null&&$.best)?A($):o("puzzle.about")}</p>`}`;if(t!=="solved")return s`<div class="actions">
      <button class="primary" onClick=${l.again}>${o("puzzle.again")}</button>${d}
    </div>`;let z=m&&!p&&!i.identity.me;return s`
    <div class="actions">
      <button class="primary" onClick=${()=>R(N(f))}>
        ${o("puzzle.next")}
      </button>
      ${h}
    </div>
    ${z&&s`<${ve} label=${o("puzzle.streak.name")} name=${te()} action=${o("common.save")} onName=${a=>ke(i,a)} />`}
  `}var Le=()=>s`<a class="button" href="?puzzles" onClick=${y}>${o("puzzle.all")}</a>`;function at({board:i,view:n,steps:l,seat:e,problem:t},r){let f=n.seats.map((p,$)=>t.table?p:{...p,name:$===e?ze(te()):o("tutorial.rival")}),c={seats:[e],owner:!1};return{...Se({type:"snapshot",seq:0,board:i,view:{...n,seats:f,revision:r}},null),role:c,steps:l,latest:l.slice(-1)}}export{st as PuzzleList,nt as PuzzleScreen,Ze as Rules,tt as Tutorial};
