var jm=Object.defineProperty;var Na=e=>{throw TypeError(e)};var Hm=(e,t,n)=>t in e?jm(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var ze=(e,t,n)=>Hm(e,typeof t!="symbol"?t+"":t,n),Cr=(e,t,n)=>t.has(e)||Na("Cannot "+n);var x=(e,t,n)=>(Cr(e,t,"read from private field"),n?n.call(e):t.get(e)),P=(e,t,n)=>t.has(e)?Na("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),W=(e,t,n,o)=>(Cr(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),b=(e,t,n)=>(Cr(e,t,"access private method"),n);var Ir=(e,t,n,o)=>({set _(s){W(e,t,s,n)},get _(){return x(e,t,o)}});var J,Ra,Gm,Pe,Br,rs,za,ns,Pa,Tr,Or,Ua,ao=Symbol.for("pv"),is={},as=[],qm=/^m(i|n|o|s|text|space)$/,Nr=Array.isArray,Dr=as.slice,Je=Object.assign;function Ze(e){e&&e.parentNode&&e.remove()}function Fa(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?Dr.call(arguments,2):n),io(e,i,o,s,null)}function io(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ao,__v:s||++Ra,__i:-1,__u:0};return!s&&J.vnode&&J.vnode(r),r}function cs(e){return e.children}function os(e,t){this.props=e,this.context=t,this.__g=0}function tn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&tn(e.__,e.__i+1)}function Lr(e){(8&e.__g||(e.__g|=8,Pe.push(e),rs++))&&Br==J.debounceRendering||((Br=J.debounceRendering)||queueMicrotask)(Wa)}function Wa(){try{for(var e,t,n,o,s,r,i,a=1;Pe.length;)if(J.__k&&J.__k(),Pe.length>a&&Pe.sort(za),e=Pe.shift(),a=Pe.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Je({constructor:ao},t)).__v=t.__v+1,J.vnode&&J.vnode(n),zr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||tn(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,qa(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(rs=Pe.length)&&(Br||queueMicrotask)(Wa)}}function ja(e,t,n,o,s,r,i,a,c,u,f){var m,h,p,$,A,g,w,v=o.__k||as;for(Nr(t)||(t=[t]),c=Qm(n,t,v,c,g=t.length),m=0;m<g;m++)(p=n.__k[m])!=null&&(h=~p.__i&&v[p.__i]||is,p.__i=m,w=zr(e,p,h,s,r,i,a,c,u,f),$=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&Pr(h.ref,null,p,h),p.ref&&f.push(p.ref,p.__c||$,p)),A=A||$,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&w!==void 0?c=w:$&&(c=$.nextSibling):c=Ha(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=A,c}function Qm(e,t,n,o,s){var r,i,a,c,u,f,m,h,p,$=n.length,A=$,g=0,w=0,v=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[r]=io(null,i):Nr(i)?i=v[r]=io(cs,{children:i}):i.constructor===ao&&i.__b?i=v[r]=io(i.type,i.props,i.key,i.ref,i.__v):v[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(u=i.__i=Km(i,n,c,A))&&(A--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,u==c-1?g--:u==c+1?g++:u!=c&&(u>c?g--:g++,w=1)):(~u||(s>$?g--:s<$&&g++),typeof i.type!="function"&&(i.__u|=4))):v[r]=null;if(w){for(f=[],m=[],r=0;r<s;r++)if((i=v[r])&&16&i.__u){for(g=0,h=f.length;g<h;)f[p=g+h>>1]<i.__i?g=p+1:h=p;f[g]=i.__i,m[r]=g+1}for(g=f.length;r--;)m[r]&&(m[r]==g?g--:v[r].__u|=4)}if(A)for(r=0;r<$;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=tn(a)),Ur(a,a));return o}function Ha(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Ha(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=tn(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Rr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Nr(e)?e.some(function(n){Rr(n,t)}):t.push(e)),t}function Km(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Da(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function es(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Da(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Da(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Or[t]||(Or[t]=Ym(t)),(e.__a||(e.__a={}))[t]=Tr,r=t!=(t=t.replace(Pa,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ym(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ns]==null)t[ns]=Tr++;else if(t[ns]<this.__a[e])return;return n(J.event?J.event(t):t)}}}function zr(e,t,n,o,s,r,i,a,c,u){var f,m,h,p,$,A,g,w,v,M,k,L,V,Q,G,K,q,C,R=t.type;if(t.constructor!==ao)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,m=r=[],f.nodeType==8?a=ss(f,r):r.push(f),a=r[0]||a),(f=J.__b)&&f(t);t:if(typeof R=="function"){h=i.length;try{if(w=t.props,v=(f=R.prototype)&&f.render,M=(f=R.contextType)&&o[f.__c],k=f?M?M.props.value:f.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(v?t.__c=p=new R(w,k):(t.__c=p=new os(w,k),p.constructor=R,p.render=Vm),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),v&&(p.__s||(p.__s=p.state),R.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Je({},p.__s)),Je(p.__s,R.getDerivedStateFromProps(w,p.__s)))),$=p.props,A=p.state,p.__v=t,n.__c){if(w!==$&&v&&!R.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(w,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(w,p.__s,k)===!1){t.__v!=n.__v&&(p.props=w,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),as.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=tn(n);break t}p.componentWillUpdate&&p.componentWillUpdate(w,p.__s,k),v&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate($,A,g)})}else v&&!R.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),v&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=w,p.__P=e,p.__g&=-5,L=J.__r,V=v?1:25;do p.__g&=-9,L&&L(t),f=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--V);v&&(as.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Je({},o,p.getChildContext())),v&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate($,A)),Q=f&&f.type===cs&&f.key==null?f.props.children:f,w.__P&&(f=a,s=(e=w.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(F){F&&Ur(F,F)}),n.__k=null),a=n.__k&&tn(n,0)),a=ja(e,Q,t,n,o,s,r,i,a,c,u),w.__P&&(t.__e=null,a=f),t.__u&=-161,m&&m.some(Ze),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(F){if(i.length=h,t.__v=null,c||r)if(F&&F.then){if(t.__u|=128|c,r){for(~(q=r.indexOf(a||void 0))||(q=r.length);(C=r[q-1])&&C.nodeType==8;)q--;for(;q<r.length;q++)if(C=r[q])if(r[q]=null,G){if(C==K)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(K=ss(G=C))}}if(!G){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;G=a}(f=ss(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,a=f):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ze);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),F&&F.then||Ga(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),J.__e(F,t,n)}}else a=t.__e=Xm(n.__e,t,n,o,s,r,i,c,u,e);return(f=J.diffed)&&f(t),a}function ss(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ga(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ga))}function qa(e,t,n){for(var o=0;o<n.length;)Pr(n[o++],n[o++],n[o++]);J.__c&&J.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){J.__e(r,s.__v)}})}function Xm(e,t,n,o,s,r,i,a,c,u){var f,m,h,p,$,A,g,w,v=n.props||is,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(f=0;f<r.length;f++)if(($=r[f])&&(k?$.localName==k:$.nodeType==3)){e=$,r[f]=null;break}}if(!e){if(w=u.ownerDocument||document,!k)return w.createTextNode(M);e=w.createElementNS(s,k,M.is?M:u),a&&(J.__m&&J.__m(t,r),a=!1),r=null}if(k){if(u=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&Dr.call(u.childNodes),!a&&r)for(v={},f=0;f<e.attributes.length;f++)v[($=e.attributes[f]).name]=$.value;for(f in v)$=v[f],f=="dangerouslySetInnerHTML"?h=$:f=="children"||f in M||f=="value"&&"defaultValue"in M||f=="checked"&&"defaultChecked"in M||es(e,f,null,$,s);for(f in M)$=M[f],f=="children"?p=$:f=="dangerouslySetInnerHTML"?m=$:f=="value"?A=$:f=="checked"?g=$:a&&typeof $!="function"||v[f]===$||es(e,f,$,v[f],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&qm.test(k))&&(s="http://www.w3.org/1999/xhtml"),ja(u,p,t,n,o,s,r,i,r?r[0]:n.__k&&tn(n,0),a,c),r&&r.some(Ze)),a&&k!="textarea"||(f="value",k=="progress"&&A==null?e.removeAttribute(f):A==null||A===e[f]&&(k!="progress"||A)||es(e,f,A,v[f],s),f="checked",g!=null&&g!=e[f]&&es(e,f,g,v[f],s))}else v===M||a&&e.data==M||(e.data=M);return e}function Pr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){J.__e(s,n)}}function Ur(e,t,n){var o,s,r,i;if(J.unmount&&J.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Pr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){J.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Ur(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=ss(o,r=[]))&&(o==e.__e&&r.some(Ze),Ze(s),Ze(o)),Ze(e.__e)),e.__e=e.__c=e.__=null}function Vm(e,t,n){return this.constructor(e,n)}function Qa(e,t){var n,o,s,r;J.__&&J.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=io(cs,{children:[e]}),s=[],r=[],zr(t,t.__k,o||is,is,t.namespaceURI,o?null:t.firstChild?Dr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),qa(s,t.__k,r),t.__k.props.children=null}function Ka(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,Lr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Ua++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}J={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw rs=0,e}},Ra=0,Gm=function(e){return e!=null&&e.constructor===ao},os.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Je({},this.state)),typeof e=="function"&&(e=e(Je({},n),this.props)),e&&(Je(n,e),this.__v&&(t&&this.__k.push(t),Lr(this)))},os.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Lr(this))},os.prototype.render=cs,Pe=[],rs=0,za=function(e,t){return e.__v.__b-t.__v.__b},ns=Symbol(),Pa=/(PointerCapture)$|Capture$/i,Tr=0,Or={},Ua=0;var Xa=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Xa(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ya=new Map;function Va(e){var t=Ya.get(this);return t||(t=new Map,Ya.set(this,t)),(t=Xa(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],u=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},f=0;f<n.length;f++){f&&(r===1&&u(),u(f));for(var m=0;m<n[f].length;m++)o=n[f][m],r===1?o==="<"?(u(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[f][m+1]===">")?(u(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=Va.bind(Fa);function U(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var rc,Nt,Za,Fr=Object.is,ls=0,ic=[],us=[],wt=J,Ja=wt.__r,tc=wt.diffed,ec=wt.__c,nc=wt.unmount;function lo(e){var t=rc++;wt.__h&&wt.__h(Nt,t,ls||e),ls=0;var n=Nt.__H||(Nt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function y(e){return ls=1,Zm(lc,e)}function Zm(e,t,n){var o,s=lo(2);return s.t=e,s.__c||(s.__=[n?n(t):lc(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Fr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Nt,Nt.__f||(Nt.__f=!0,Nt.shouldComponentUpdate=(o=Nt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=r;if(c.__.some(function(h){h.__N&&(u=!0,Fr(h.__[0],h.__N[0])||(f=!0))}),o){var m=o.call(this,r,i,a);return u?m||f:m}return!u||f}))),s.__}function _(e,t){var n=lo(3);!wt.__s&&jr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Nt.__H.__h.push(n))}function rt(e,t){var n=lo(4);!wt.__s&&jr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Nt.__h.push(n))}function O(e){return ls=5,qt(function(){return{current:e}},[])}function qt(e,t){var n=lo(7);return jr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function ac(e){var t=Nt.context[e.__c],n=lo(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Nt)),t.props.value):e.__}function cc(e){for(var t,n=[],o=function(){try{co(t)}catch(s){e?wt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=us.shift();)o();us=n}function Jm(){var e;do for(cc(1);e=ic.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(co),t.__h.some(Wr),t.__h=[]}catch(n){t.__h=[],wt.__e(n,e.__v)}}while(us.length)}wt.__k=cc,wt.__r=function(e){Ja&&Ja(e);var t=e.__c,n=t.__H;n&&(Nt==t?t.__h=[]:(n.__h.some(co),n.__h.some(Wr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Nt=t,rc=0},wt.diffed=function(e){tc&&tc(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&sc(ic.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Nt=null},wt.__c=function(e,t){t.some(function(n){try{n.__h.some(co),n.__h=n.__h.filter(function(o){return!o.__||Wr(o)})}catch(o){n.__h=[function(){throw o}]}}),ec&&ec(e,t)},wt.unmount=function(e){nc&&nc(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,sc(us.push(s))}else co(s)}catch(r){t=r}}),o.__H=void 0,t&&wt.__e(t,o.__v))};var oc=typeof requestAnimationFrame=="function";function tp(e){var t=function(){clearTimeout(n),oc&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=oc&&requestAnimationFrame(t)}function sc(e){e!=1&&Za==wt.requestAnimationFrame||((Za=wt.requestAnimationFrame)||tp)(Jm)}function co(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Wr(e){e.__c=e.__()}function jr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Fr(n,e[o])})}function lc(e,t){return typeof t=="function"?t(e):t}var uc,fs=(uc=document.querySelector("meta[name=edition]"))==null?void 0:uc.getAttribute("content"),fc=e=>fetch(`bundle/${e}.json?${fs}`).then(t=>t.json());function Et(e,t){let n;return o=>{let[,s]=y(!1);return _(()=>{n||e().then(r=>(n=r[t],s(!0)),uo)},[]),n?l`<${n} ...${o} />`:null}}function dc(e,t){let n=new Promise((o,s)=>{let r={rel:"stylesheet",href:`bundle/${e}.css?${fs}`,onload:o,onerror:s};document.head.append(Object.assign(document.createElement("link"),r))});return Promise.all([t,n]).then(([o])=>o)}function uo(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var mc,pc,hc,In=(hc=(pc=(mc=globalThis.document)==null?void 0:mc.querySelector("meta[name=server]"))==null?void 0:pc.getAttribute("content"))!=null?hc:"",$c=["language","theme","sound","awake","tips","name"],ep=50,np=8,Ac=new Map,Rt=()=>{var e;return(e=I("name"))!=null?e:""},ds=e=>j("name",e),en=()=>{var e;return JSON.parse((e=I("outfit"))!=null?e:"{}")},gc=e=>j("outfit",JSON.stringify({outfit:e}));function _t(e){var o,s;let t=(s=(o=I(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[I(`token.${e}`,"sessionStorage"),I(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Dt(e,t){let n=_t(e).filter(o=>o!==t);n.length>0&&j(`spare.${e}`,n.slice(0,np).join(`
`)),j(`token.${e}`,t)}function yc(e,t){let[n]=_t(e);Dt(e,t),!(!n||!nn().includes(e))&&(Dt(e,n),j(`token.${e}`,t,"sessionStorage"))}var nn=()=>{var e,t;return(t=(e=I("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function on(e,t){let n=nn().filter(o=>o!==e);j("games",(t?[e,...n]:n).slice(0,ep).join(" "))}var op=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),Ct=()=>op(crypto.getRandomValues(new Uint8Array(16))),wc=e=>$c.includes(e)?`iceflow.${e}`:`iceflow@${In}.${e}`;function Hr(e){if(I("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!$c.includes(o)?[[o,n]]:[]})}catch{return[]}}function I(e,t="localStorage"){var n,o;try{return(o=(n=Ac.get(e))!=null?n:window[t].getItem(wc(e)))!=null?o:void 0}catch{return}}function j(e,t,n="localStorage"){try{window[n].setItem(wc(e),t)}catch{Ac.set(e,t)}}var he={},vc=[],xc="";function Gr(e,t="en"){xc=t,he=Object.assign({},e,...vc.map(n=>{var o;return(o=n[t])!=null?o:n.en}))}function L0(e){vc.push(e),Gr(he,xc)}function T0(e,t){let n=he;he=e;try{return t()}finally{he=n}}function d(e,t={}){let n=t.count===1&&he[`${e}.one`]||he[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var N0=e=>d(e).split(`
`),z=(e,t)=>{var n;return(n=he[`${e}.${t}`])!=null?n:t};function At({code:e,args:t,message:n}){if(`record.${t.cause}`in he){let r=t.rule&&At({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in he))return n;let[o,s]=[z("item",`${t.item}`),z("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var S=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>z("bot",n)):e,ct=e=>e.join(d("list.separator"));var On={en:"English","zh-Hant":"繁體中文"},sp=3e3,Ec=matchMedia("(prefers-color-scheme: light)"),Bn=new EventTarget,rp=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),_c=new Map,[qr,mo]=["",Bc(I("language"))],bc,kc,Mc,Sc,it={language:mo,across:(bc=I("across"))!=null?bc:"",theme:(kc=I("theme"))!=null?kc:"auto",sound:(Mc=I("sound"))!=null?Mc:"on",awake:(Sc=I("awake"))!=null?Sc:rp?"off":"on"};function po(e,t){it[e]=t,j(e,t),e==="language"&&(mo=t,Bn.dispatchEvent(new Event("chosen"))),fo()}var Qr=()=>mo;function Kr(e=""){let t=e in On?e:mo;t!==it.language&&(it.language=t,fo())}function Cc(e){return Bn.addEventListener("chosen",e),()=>Bn.removeEventListener("chosen",e)}function Ln(){let[e,t]=y({...it});return _(()=>{let n=()=>t({...it});return Bn.addEventListener("change",n),()=>Bn.removeEventListener("change",n)},[]),e}function Ic(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(j("language",mo=it.language=Bc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Ec.addEventListener("change",fo),fo()}async function fo(){var n;let e=Ec.matches?"light":"dark";document.documentElement.dataset.theme=it.theme==="auto"?e:it.theme;let{language:t}=it;if(t!==qr){let o=(n=_c.get(t))!=null?n:await fc(t).catch(qr?()=>null:uo);if(!o)return void setTimeout(fo,sp);if(_c.set(t,o),t!==it.language)return;Gr(o,t),qr=document.documentElement.lang=t}Bn.dispatchEvent(new Event("change"))}function Bc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var ms=[],Tn=0,Ue=()=>Tn>0,Oc=e=>Tn?ms[Tn]:e;function Lc(){Tn=Tn+1<ms.length?Tn+1:0}function Tc(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];ms=[...new Set([e,...ms,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function ps(){let[e,t]=y(location.search);return _(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Nc=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,ho=e=>Nc(e.get("table")),Yr=e=>Nc(e.get("event")),bt=e=>`?event=${encodeURIComponent(e)}`;function Dc(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Rc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=ho(new URLSearchParams(location.search)),s=e.get("player");s&&j("invitation",s,"sessionStorage"),t&&j("host",t),n&&o&&yc(o,n);let[r,i]=[e.get("organiser"),Yr(new URLSearchParams(location.search))];r&&i&&Dt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function tt(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function ae(e,t){let{hostname:n}=location,o=Ue()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ce(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function q0(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function st(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ce(e.currentTarget.href))}function Qt(e=tt){let[t,n]=y(!1),o=O({busy:!1,here:!0}).current;return _(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ce(e(r))}]}function Nn(e){_(()=>{document.title=e},[e])}var zc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Pc="button, a, label, .move-list li, .backdrop";var te,Xr=new WeakMap;function Uc(e){var t;return te=(t=Xr.get(e))!=null?t:te,Xr.has(e)}function Fc(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Pc),a=te&&r-te.time<800&&Math.hypot(o-te.x,s-te.y)<24;if(a&&te&&Xr.set(n,te),a&&i&&!ip(te==null?void 0:te.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Pc)];te={x:o,y:s,time:r,then:new Map(c.map(u=>[u,Wc(u)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Wc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function ip(e,t,n,o){if((e==null?void 0:e.job)!==Wc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function jc(e){let t=new MutationObserver(n=>{if(!n.some(ap))return;t.disconnect();let o=J.vnode;J.vnode=s=>{let r=Rr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var ap=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var It=50*Math.sqrt(3),Fe=["N","NE","SE","S","SW","NW"];function D(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function kt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,It*.8,It*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var Mt=e=>Fe.indexOf(e)*60;function Bt(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var $o={x:0,y:0},at=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Kt=(e,t=$o)=>at(Fe.map(n=>Bt(t,Mt(n)-30,e)));function Vr(e,{x:t,y:n}){let o=s=>Math.hypot(D(e,s).x-t,D(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var X=({x:e,y:t})=>`translate(${e} ${t})`,Me=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function vt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Hc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return cp((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function cp(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Gc={x:0,y:30},lp=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function qc(e,t,n){let o=Hc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,u)=>({piece:`explorer ${a} ${u}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:u})=>u===i.hex),c=up(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var hs=e=>`${Me(e)} scale(${e.size})`,Qc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Kc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function up(e,t,n,o,s){var A;let{x:r,y:i}=D(e,n),{rope:a,fish:c,bear:u}=(A=t.items[n])!=null?A:{},{kind:f}=e.hexes[n],m=s>2?.85:s>1||u?1.05:1.15;if(f==="camp"){let g=lp[s-1][o];return{x:r+g,y:i+(Math.abs(g)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),$=h&&(s>1||u)?8:0;return{x:r+$+(u?p*.7-15:p),y:i+(f==="station"?13:a||c?-6:2),size:m}}var[fp,dp]=[450,170],$s=matchMedia("(prefers-reduced-motion: reduce)"),Zr=Ka(null);function Yc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=O(null),a=O(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,u=qt(()=>qc(e,t,c),[e,t]),f=mp(i,e,!r&&!$s.matches);return rt(()=>{var p;if(a.current={board:e,layout:u},!c||!i.current||$s.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:u};pp(i.current,h),(p=f.current)==null||p.follow(h)},[u]),rt(()=>{var h;s&&((h=f.current)==null?void 0:h.uncover())},[s,u]),{picture:i,layout:u}}function mp(e,t,n){let[o,s]=[ac(Zr),O(null)];return _(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function pp(e,{board:t,latest:n,before:o,after:s}){var f,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let $=fp+(p.length-2)*dp;for(let A of e.querySelectorAll(`[data-piece="${h}"]`))A.animate({transform:p},{duration:$,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(f=n.find(h=>h.path))!=null?f:{};for(let{piece:h,hex:p,spot:$}of s.everyone){let A=o.everyone.find(v=>v.piece===h),w=((A==null?void 0:A.hex)===a&&p===c?i.slice(1,-1):[]).map(v=>({...D(t,v),size:1}));A&&r(h,[A.spot,...w,$].map(hs))}let u=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let $=[(m=u.get(p))!=null?m:h,h].map(A=>Me(D(t,A)));r(`floe ${p}`,$)}}var Vc={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},hp=3200,$p=6e3,Zc=9e3,Ap=1800,gp=2;function Jc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:u=[]}=t,f=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(h=>h.step_count>e.old);return{...e,moments:f,stakes:r,leader:i,journeys:c,awards:u,slots:m.length>0?yp(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(h=>f[h])}}function tl(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function Jr(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Zc}]}}var As=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function yp(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Zc}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:u})=>u>n?c:[]),...t],r=[...s].sort((c,u)=>u.weight-c.weight),i=s.filter(c=>r.indexOf(c)<gp),a=e.filter(({from:c,until:u})=>c<=n&&n<u).map(c=>({...c,until:Math.max(n,c.from+Xc(c.moment,!0))}));return i.forEach((c,u)=>{var m,h;let f=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:f,until:f+Xc(c,u<i.length-1)})}),a}var Xc=({way:e},t)=>e?$p/(t?2:1):t?Ap:hp;var wp=[],vp=200,xp=24;function ti({seq:e,board:t,view:n},o,s=!1){var u,f,m,h,p,$;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(u=r==null?void 0:r.story)!=null?u:Vc,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((f=n.undos)!=null?f:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:(h=r==null?void 0:r.role)!=null?h:{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(p=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?p:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?Jr(i,n,Date.now()):i,reactions:($=r==null?void 0:r.reactions)!=null?$:[]}}function ly({board:e,view:t,steps:n,choices:o}){return{...ti({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function ol(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=gs(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:u=[]}=t,f=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:tl(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||u.length>0?{news:u,said:c}:e.heard,view:i,story:i.result&&!o.result?Jr(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===Ao(e)+1?el(e,[c]):f}}case"chat":return t.table===o.code?{...e,chat:el(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:Jc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-xp)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function $e({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:wp}function Dn({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var Ao=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function el(e,t){let n=t.filter(({number:o})=>o>Ao(e));return[...e.chat,...n].slice(-vp)}function gs(e,t){if(!nl(t))return t;let n=nl(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=gs(n[o],s);return n}function nl(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var _p=200,We,Rn,yo,wo,Se,sl,go,ys=class{constructor(t,n,o){P(this,Se);ze(this,"followed",{});P(this,We,new Map);P(this,Rn);P(this,yo);P(this,wo);W(this,Rn,t),W(this,yo,n),W(this,wo,o)}tokens(t){let[n,o]=[x(this,yo).call(this),_t(t)[0],I("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=x(this,We).get(t))!=null?r:{tops:[]};x(this,We).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():b(this,Se,sl).call(this,t)};return()=>{setTimeout(s,_p)}}follow(t=!1){for(let[n,o]of x(this,We)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),x(this,Rn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&b(this,Se,go).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")b(this,Se,go).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&b(this,Se,go).call(this,t.event,{view:gs(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&j("event",t.event),b(this,Se,go).call(this,t.event,{role:t}))}};We=new WeakMap,Rn=new WeakMap,yo=new WeakMap,wo=new WeakMap,Se=new WeakSet,sl=function(t){x(this,We).delete(t),delete this.followed[t],x(this,Rn).askOnce({type:"unfollow_event",event:t})},go=function(t,n){x(this,We).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},x(this,wo).call(this))};var bp=32,sn,zn,Pn,rn,ws=class{constructor(t,n){P(this,sn);P(this,zn,0);P(this,Pn,Ct());P(this,rn,[]);var o;this.code=t,W(this,sn,n),this.token=(o=_t(t)[0])!=null?o:x(this,Pn)}async watch(t,n,o){var V,Q,G,K,q;let[s,...r]=o,i=!x(this,sn)&&(s==null?void 0:s.token)||x(this,Pn),a=++Ir(this,zn)._,c=[...x(this,rn),x(this,Pn)].includes(this.token)?[]:[this.token];W(this,rn,o.map(C=>C.token));let u=async C=>{let R=C.length>0?[...new Set(C)].slice(0,bp):void 0,F=I("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:R,host:F});if(!(a!==x(this,zn)||!N))return this.token=[i,...R!=null?R:[]][N.type==="watching"?N.chosen:0],N},f=x(this,sn)?[]:[...c,..._t(this.code)],m=await u(f);if(!m||m.type==="refused")return m;if(x(this,sn))return;let{earlier:h=[],event:p,seats:$=[]}=(Q=(V=n())==null?void 0:V.view)!=null?Q:{},A=[...h,...p?[p]:[]].flatMap(_t),g=(K=(G=n())==null?void 0:G.role.seats)!=null?K:[],w=g.filter(C=>r.some(({number:R})=>R===$[C].player)),v=this.token!==i&&g.length>0&&w.length===g.length,M=v?[]:g.length===0&&A.length>0&&[...f,...A];if(M&&!await u(M))return;let k=(q=n())==null?void 0:q.role,L=!!(k!=null&&k.seats.length||k!=null&&k.owner);(L||k!=null&&k.notice)&&this.keep(),v||on(this.code,L&&!x(this,rn).includes(this.token))}keep(){[...x(this,rn),..._t(this.code)].includes(this.token)||Dt(this.code,this.token)}stop(){Ir(this,zn)._++}};sn=new WeakMap,zn=new WeakMap,Pn=new WeakMap,rn=new WeakMap;var kp=3e3,Mp=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],Sp=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],Ep={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function vs(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[Mp,Sp].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=Ep[s])!=null?r:s}).join(", ")||void 0}var ei=e=>il(`servers/${In}/secrets`,e);async function rl(){let t=I("players")===void 0&&!I("adopted")&&In.length===16?il("device/secrets",[]):[];return(await Promise.all([ei([]),t])).flat()}async function il(e,t){if(Ue())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,kp,[]));return Promise.race([o.catch(()=>[]),s])}var ni=12,je=()=>{var e,t;return(t=(e=I("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},xs=e=>j("players",[...new Set(e)].slice(0,ni).join(`
`)),al=e=>e.length>0&&xs([...je(),...e]),Cp=()=>I("playing","sessionStorage");function cl(e){xs([e,...je()]),j("playing",e,"sessionStorage")}var Ee,bo,an,cn,ko,bs,Un,Z,ll,oi,vo,ul,fl,si,xo,ri,_o,_s=class{constructor(t,n,o){P(this,Z);ze(this,"state",{players:[],barred:!1,proof:null});P(this,Ee);P(this,bo);P(this,an);P(this,cn,[]);P(this,ko,[]);P(this,bs,je().length===0&&rl().then(al));P(this,Un,new Map);W(this,Ee,t),W(this,bo,n),W(this,an,o)}get me(){return this.state.players[0]}async refresh(){var a,c;je().length===0&&await x(this,bs),await b(this,Z,ll).call(this);let[t,n]=[je(),vs()],s=(await Promise.all(t.map(u=>x(this,Ee).call(this,{type:"identify",token:u,label:n})))).map(u=>u.type==="you"?u:void 0);W(this,cn,s.flatMap((u,f)=>u!=null&&u.player?{...u.player,token:t[f]}:[])),b(this,Z,oi).call(this,s.some(u=>u==null?void 0:u.barred));let r=t.filter((u,f)=>{var m,h;return((m=s[f])==null?void 0:m.player)||((h=s[f])==null?void 0:h.barred)});r.some(u=>!x(this,ko).includes(u))&&ei(W(this,ko,r)).then(al);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&b(this,Z,fl).call(this,i)}named(t){var o;let n=(o=x(this,Un).get(t))!=null?o:b(this,Z,ul).call(this,t);return x(this,Un).set(t,n),n.finally(()=>x(this,Un).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await x(this,Ee).call(this,{type:"sign_in",token:o,name:s,pin:t,label:vs()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&b(this,Z,xo).call(this,this.state.proof.token),b(this,Z,ri).call(this,null)}choose(t){cl(t),b(this,Z,oi).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of x(this,cn).filter(o=>o.number===t)){let o=await x(this,Ee).call(this,{type:"sign_out",token:n});if(o.type==="refused")return x(this,an).call(this,o);b(this,Z,xo).call(this,n)}await this.refresh()}};Ee=new WeakMap,bo=new WeakMap,an=new WeakMap,cn=new WeakMap,ko=new WeakMap,bs=new WeakMap,Un=new WeakMap,Z=new WeakSet,ll=async function(){let t=I("invitation","sessionStorage");if(!t)return;j("invitation","","sessionStorage");let n=b(this,Z,si).call(this),o=await x(this,Ee).call(this,{type:"sign_in",token:n,invitation:t,label:vs()});o.type==="refused"?(b(this,Z,xo).call(this,n),x(this,an).call(this,o)):cl(n)},oi=function(t){var r;let o=[...x(this,cn).filter(({token:i})=>i===Cp()),...x(this,cn)].filter((i,a,c)=>c.findIndex(({number:u})=>u===i.number)===a),[s]=o;(s||t||I("named"))&&ds((r=s==null?void 0:s.name)!=null?r:""),j("named",s?"1":""),s&&j("playing",s.token,"sessionStorage"),b(this,Z,_o).call(this,{players:o,barred:s?!!s.banned:t})},vo=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},ul=async function(t){var i;let n=b(this,Z,vo).call(this,t);if(n)return n;let o=b(this,Z,si).call(this),s=await x(this,Ee).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!b(this,Z,vo).call(this,r)?(this.giveUp(),new Promise(a=>b(this,Z,_o).call(this,{proof:{name:r,token:o,settle:a}}))):(b(this,Z,xo).call(this,o),r?(i=b(this,Z,vo).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&x(this,an).call(this,s),null))},fl=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return b(this,Z,ri).call(this,(i=b(this,Z,vo).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;b(this,Z,_o).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},si=function(){let[t,n]=[Ct(),this.state.players.map(s=>s.token)],o=je().length<ni?je():n.slice(0,ni-1);return xs([...o,t]),t},xo=function(t){xs(je().filter(n=>n!==t))},ri=function(t){var n;(n=this.state.proof)==null||n.settle(t),b(this,Z,_o).call(this,{proof:null})},_o=function(t){this.state={...this.state,...t},x(this,bo).call(this)};function dl(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function Ip(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Bp=new TextEncoder,Op=50;function Lp(e,t,n){Bp.encodeInto(e,t.subarray(n))}function ml(e,t,n){e.length>Op?Lp(e,t,n):Ip(e,t,n)}var Tp=4096;function ii(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,u=e[o++]&63;r.push((a&31)<<12|c<<6|u)}else if((a&248)===240){let c=e[o++]&63,u=e[o++]&63,f=e[o++]&63,m=(a&7)<<18|c<<12|u<<6|f;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=Tp&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var Np=new TextDecoder,Dp=200;function Rp(e,t,n){let o=e.subarray(t,t+n);return Np.decode(o)}function pl(e,t,n){return n>Dp?Rp(e,t,n):ii(e,t,n)}var ln=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Ft=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function hl(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ks(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function Ms(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function $l(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var zp=-1,Pp=4294967296-1,Up=17179869184-1;function Fp({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Up)if(t===0&&e<=Pp){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ks(o,4,e),n}}function Wp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function jp(e){if(e instanceof Date){let t=Wp(e);return Fp(t)}else return null}function Hp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=Ms(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Ft(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Gp(e){let t=Hp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var Al={type:zp,encode:jp,decode:Gp};var Ss=class Ss{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(Al)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new ln(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new ln(i,r)}}}return t instanceof ln?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new ln(n,t)}};ze(Ss,"defaultCodec",new Ss);var Fn=Ss;function qp(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function Mo(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):qp(e)?new Uint8Array(e):Uint8Array.from(e)}var Qp=100,Kp=2048,Es=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Fn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Qp,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Kp,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(u=t==null?void 0:t.forceIntegerToFloat)!=null?u:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=dl(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),ml(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=Mo(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),hl(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ks(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function ai(e,t){return new Es(t).encodeSharedRef(e)}function Cs(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Yp=16,Xp=16,Is=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Yp,n=Xp){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=ii(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var ci="array",Co="map_key",yl="map_value",Vp=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Ft("The type of key must be string or number but "+typeof e)},li=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=ci,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=Co,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===ci){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===Co||t.type===yl){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Eo=-1,ui=new DataView(new ArrayBuffer(0)),Zp=new Uint8Array(ui.buffer);try{ui.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var gl=new RangeError("Insufficient data"),Jp=new Is,Bs=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=ui;bytes=Zp;headByte=Eo;stack=new li;entered=!1;constructor(t){var n,o,s,r,i,a,c,u,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Fn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(u=t==null?void 0:t.maxExtLength)!=null?u:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Jp,this.mapKeyConverter=(f=t==null?void 0:t.mapKeyConverter)!=null?f:Vp}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Eo,this.stack.reset()}setBuffer(t){let n=Mo(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Eo&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=Mo(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${Cs(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Ft(`Unrecognized type byte: ${Cs(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===ci)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===Co){if(n==="__proto__")throw new Ft("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=yl;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=Co;continue t}}return n}}readHeadByte(){return this.headByte===Eo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Eo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Ft(`Unrecognized array type byte: ${Cs(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Ft(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Ft(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Ft(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw gl;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=pl(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Co:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Ft(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw gl;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Ft(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=$l(this.view,this.pos);return this.pos+=8,t}readI64(){let t=Ms(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function fi(e,t){return new Bs(t).decode(e)}var vl,xl;(xl=(vl=TextEncoder.prototype).encodeInto)!=null||(vl.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var th=1,wl=3e3,jn=1e4,eh=1500,nh=4e4,Os=100,oh=2e3,Hn,Io,Bo,Yt,Ae,He,Ce,fn,dn,Gn,Oo,ge,nt,Ls,di,_l,mi,bl,un,Wn,Ts=class{constructor(t,n,o){P(this,nt);P(this,Hn);P(this,Io);P(this,Bo);P(this,Yt);P(this,Ae,!1);P(this,He,!1);P(this,Ce,Os);P(this,fn,jn);P(this,dn,0);P(this,Gn,0);P(this,Oo);P(this,ge,new Map);W(this,Hn,t),W(this,Io,n),W(this,Bo,o),b(this,nt,Ls).call(this);let s=setInterval(()=>x(this,Ae)&&b(this,nt,un).call(this,{type:"ping"}),wl),r=()=>{document.hidden||Date.now()-x(this,dn)<2*wl||(W(this,Ce,Os),x(this,Ae)?b(this,nt,mi).call(this,eh):x(this,dn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),W(this,Oo,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){x(this,Oo).call(this),this.restart(),clearTimeout(x(this,Gn))}ask(t){let n={...t,id:Ct()};return x(this,Ae)&&b(this,nt,un).call(this,n),new Promise(o=>x(this,ge).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:Ct()};return new Promise(o=>{if(!x(this,Ae))return o(void 0);x(this,ge).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),b(this,nt,un).call(this,n)})}retry(){W(this,Ce,Os),W(this,He,!0),this.restart()}restart(){for(let[t,{lapse:n}]of x(this,ge))n&&x(this,ge).delete(t),n==null||n();b(this,nt,di).call(this),W(this,Ae,!1),x(this,He)||Lc(),x(this,Bo).call(this,!x(this,He)),b(this,nt,Wn).call(this,x(this,Ce)*(.5+Math.random()/2),()=>b(this,nt,Ls).call(this)),W(this,Ce,Math.min(x(this,Ce)*2,oh))}};Hn=new WeakMap,Io=new WeakMap,Bo=new WeakMap,Yt=new WeakMap,Ae=new WeakMap,He=new WeakMap,Ce=new WeakMap,fn=new WeakMap,dn=new WeakMap,Gn=new WeakMap,Oo=new WeakMap,ge=new WeakMap,nt=new WeakSet,Ls=function(t){var s;W(this,He,!1);try{W(this,Yt,(s=rh())!=null?s:new WebSocket(Oc(x(this,Hn))))}catch(r){return console.warn(r),b(this,nt,Wn).call(this,0,()=>this.restart())}let n=x(this,Yt);n.binaryType="arraybuffer";let o=()=>b(this,nt,un).call(this,{type:"hello",protocol:th,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=fi(r);(x(this,Ae)||!b(this,nt,_l).call(this,i,!!t))&&b(this,nt,bl).call(this,i)},n.onclose=()=>this.restart(),b(this,nt,Wn).call(this,x(this,fn),()=>{x(this,dn)||W(this,fn,Math.min(x(this,fn)*2,nh)),this.restart()})},di=function(){x(this,Yt)&&(x(this,Yt).onopen=x(this,Yt).onmessage=x(this,Yt).onclose=null,x(this,Yt).close(),W(this,Yt,void 0))},_l=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=I("password");if(s!==In)Ue()||sh(),this.restart();else if(o&&r&&!n)b(this,nt,di).call(this),b(this,nt,Ls).call(this,r);else return!1;return!0},mi=function(t){b(this,nt,un).call(this,{type:"ping"}),b(this,nt,Wn).call(this,t,()=>this.restart())},bl=function(t){var o;W(this,dn,Date.now()),W(this,He,!0),W(this,fn,jn),b(this,nt,Wn).call(this,jn,()=>document.hidden?b(this,nt,mi).call(this,jn):this.restart());let n=t.type==="welcome"?[...x(this,ge).values()]:[];t.type==="welcome"&&(W(this,Ae,!0),W(this,Ce,Os)),(t.type==="welcome"||t.type==="address_changed")&&Tc(x(this,Hn),t),x(this,Io).call(this,t);for(let{message:s}of n)b(this,nt,un).call(this,s);"id"in t&&t.id&&((o=x(this,ge).get(t.id))==null||o.settle(t),x(this,ge).delete(t.id))},un=function(t){var n;((n=x(this,Yt))==null?void 0:n.readyState)===WebSocket.OPEN&&x(this,Yt).send(ai(t,{ignoreUndefined:!0}))},Wn=function(t,n){clearTimeout(x(this,Gn)),W(this,Gn,setTimeout(n,t))};function sh(){var e;Date.now()-Number((e=I("reloaded","sessionStorage"))!=null?e:0)<jn||(j("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function rh(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<jn/2)return t;t==null||t.close()}var ih=250,kl=15*1024,ah={ask:{type:"join"},withdraw:{type:"admit",agree:!1},head_start:{type:"set_seat"},guide:{type:"set_seat"},outfit:{type:"set_seat"}},le,qn,ye,Qn,pn,hn,Kn,To,No,T,pi,mn,hi,Lo,Sl,El,Cl,$i,lt,Ns=class{constructor(t){P(this,T);ze(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,le);P(this,qn,new Set);P(this,ye,null);P(this,Qn,new Map);P(this,pn,Promise.resolve());P(this,hn,Promise.resolve());P(this,Kn,!1);P(this,To,0);P(this,No,0);W(this,le,new Ts(t,n=>b(this,T,El).call(this,n),n=>b(this,T,lt).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new _s(n=>this.query(n),()=>(this.events.follow(),b(this,T,lt).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>b(this,T,lt).call(this,{notice:n})),this.events=new ys(x(this,le),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>b(this,T,lt).call(this,{}))}subscribe(t){return x(this,qn).add(t),t(this.state),()=>x(this,qn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():x(this,No))+x(this,To)}query(t){return x(this,le).ask(t)}async tables(t){let n=await b(this,T,mn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=kl){let o=new Uint8Array(await t.slice(n,n+kl).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return b(this,T,pi).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await b(this,T,pi).call(this,t,n);return typeof o=="string"?o:(b(this,T,lt).call(this,{notice:o}),null)}follow(t,n){W(this,ye,new ws(t,n)),b(this,T,Lo).call(this)}unfollow(){var t;(t=x(this,ye))==null||t.stop(),W(this,ye,null),b(this,T,lt).call(this,{table:null,noTable:null}),x(this,le).askOnce({type:"unwatch"})}async sitting(t,n){await x(this,pn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await b(this,T,Lo).call(this),r}playAs(t){return this.identity.choose(t),b(this,T,Lo).call(this)}asHost(t){var n;return b(this,T,mn).call(this,Ml(t,(n=I("host"))!=null?n:""))}tell(t){return b(this,T,mn).call(this,t)}get token(){var t;return(t=x(this,ye))==null?void 0:t.token}may(t,n){let o=this.state.table&&Dn(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:I("host")};return r=>this.act({type:t,seat:n,...ah[t],...r,...s})}async act(t){let n=x(this,ye);if(!n)return!1;await x(this,hn),n.keep();let o={token:n.token,...t,table:n.code};return(await b(this,T,mn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;b(this,T,lt).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return b(this,T,lt).call(this,{pending:!1}),o}tryPassword(t){j("password",t),b(this,T,lt).call(this,{password:"checking"}),x(this,le).retry()}dismissNotice(){b(this,T,lt).call(this,{notice:null})}};le=new WeakMap,qn=new WeakMap,ye=new WeakMap,Qn=new WeakMap,pn=new WeakMap,hn=new WeakMap,Kn=new WeakMap,To=new WeakMap,No=new WeakMap,T=new WeakSet,pi=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:Ct(),r=await this.query(Ml(t,s));if(r.type==="refused")return r;let i=r.table;o||Dt(i,s),(!o||t.type==="import")&&on(i,!0);for(let c of n)await b(this,T,mn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},mn=async function(t){let n=JSON.stringify(t),o="token"in t&&x(this,Qn).get(n)||x(this,le).ask(t);x(this,Qn).set(n,o);let s=await o;return x(this,Qn).delete(n),s.type==="refused"&&b(this,T,lt).call(this,{notice:s}),s},hi=function(){W(this,pn,this.identity.refresh()),x(this,pn).then(()=>this.events.follow(!0)),b(this,T,Lo).call(this)},Lo=function(){let t=x(this,pn).then(()=>t===x(this,hn)?b(this,T,Sl).call(this):x(this,hn));return W(this,hn,t)},Sl=async function(){var o;let{players:t}=this.identity.state,n=await((o=x(this,ye))==null?void 0:o.watch(x(this,le),()=>this.state.table,t));n&&b(this,T,lt).call(this,{table:null,noTable:n})},El=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(W(this,No,Date.now()),"time"in t&&W(this,To,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};b(this,T,lt).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),b(this,T,hi).call(this)}else if(t.type==="you_changed")b(this,T,hi).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;b(this,T,lt).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;b(this,T,lt).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")b(this,T,lt).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>b(this,T,lt).call(this,{lobbyEdition:this.state.lobbyEdition+1}),ih);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?b(this,T,lt).call(this,{table:null,noTable:t}):this.connected?b(this,T,lt).call(this,{notice:t}):b(this,T,Cl).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=x(this,ye))==null?void 0:s.code))b(this,T,lt).call(this,{table:ti(t,n),noTable:null}),b(this,T,$i).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&on(n.view.code,!0),t.type==="role"&&I("host")&&!t.host&&(j("host",""),b(this,T,lt).call(this,{notice:"link.old_host"}));let i=ol(n,t);i?i!==n&&b(this,T,lt).call(this,{table:i}):x(this,le).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&b(this,T,$i).call(this)}},Cl=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&j("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};b(this,T,lt).call(this,{unreachable:!1,...s?{}:r})},$i=async function(){if(!x(this,Kn)){W(this,Kn,!0);for(let t;(t=this.state.table&&ch(this.state.table))&&(await b(this,T,mn).call(this,t)).type!=="refused";);W(this,Kn,!1)}},lt=function(t){this.state={...this.state,...t};for(let n of x(this,qn))n(this.state)};var Ml=(e,t)=>Object.assign({},e,{token:t});function ch(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:Ao(e)<o?{type:"list_chat",table:t,after:Ao(e)}:null}var Il="#17293b",Ai="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",Bl=[{hood:Ai,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:Ai,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:Ai,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],gi=Bl.map((e,t)=>t),yi=[0,1,2,3,4,5],Ie=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Yn=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),zt=(e,t)=>Ie(Yn(e,t)),Ol=({colours:e,figures:t},n)=>Ie({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),Ll=()=>[Bl.map(lh),yi.flatMap(e=>gi.map(t=>l`<use
          id=${Ie({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function lh({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${Il} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${Il} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Be="#17293b";function wi(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Ll()} ${uh()} ${fh()} ${dh()} ${mh()} ${ph()} ${hh()}
        <g id="floe" stroke=${Be} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Be} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function pt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var et=({of:e,seat:t})=>l`<${pt} name=${zt(e,t)} />`;function uh(){return l`
    <g id="bear" stroke=${Be} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Be} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Be} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function fh(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function dh(){return l`
    <g id="fish" stroke=${Be} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Be} stroke="none" />
    </g>
  `}function mh(){return l`
    <g id="hut" stroke=${Be} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function ph(){return l`
    <g id="tent" stroke=${Be} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function hh(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function we(e,t,n){let[o,s]=y(null);return _(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function M1(e,t,n){let o=we(e,t,n),[s,r]=y({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function u(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let f=a[a.length-1];return{first:a[0],games:c,more:f!=null&&f.more?u:void 0}}function Tl(e,t,n){var o;return rt(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Oe({label:e,question:t,onConfirm:n,step:o}){let[s,r]=y(!1),i=O(null);if(rt(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var Nl={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",pencil:"M-9 9l1-6L4-9l5 5L-3 8zM1-6l5 5",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function H({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Nl[e]} transform="rotate(${t})" />
    </svg>
  `}var ve=e=>Nl[e];function ut({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${H} name=${e} />
    </button>
  `}var $h="button:enabled, a, input:enabled";function ot({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll($h))!=null?i:[]]};return rt(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),rt(()=>{function r(i){var u;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(u=o.current)!=null&&u.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${ut} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function ee({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Pt=e=>t=>e(t.currentTarget.value);function ht({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i,a])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              disabled=${a}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function vi(e){let t=O(null);return _(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function $n({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${vi(n)}
        value=${t}
        onInput=${Pt(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Ds=e=>e.trim()||d("name.default"),Ge=(e,t)=>e.sitting(t,d("name.default"));function q1(e){_(()=>{e.identity.me||Ge(e,Rt())},[])}async function Wt(e,t){var s;let n=await Ge(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ne({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=y(t);return l`
    <${ee} class="with-button" onSend=${()=>i(a)}>
      <${$n} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Dl({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=y(void 0),i=async u=>(r(void 0),r(await e.prove(u))),a=()=>e.giveUp(),c=s?At(s):o&&d(`return.${o}`);return l`
    <${ot} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${An} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function An({label:e,action:t,focused:n,onPin:o}){let[s,r]=y("");return l`
    <${ee} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${vi(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Pt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Rl({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${I("host")&&t.server&&l`<${Ah} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${gh} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Dl} identity=${o} />`}
  `}function Ah({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=y(0),r={type:"list_claims",token:I("host")},i=we(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=u=>()=>e.asHost({type:"let_in",code:a.code,agree:u}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Oe}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function gh({client:e,state:{table:t}}){let[n,o]=y(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:u})=>u===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var yh=8e3,wh=12*36e5;function xi(e,t,n=1/0){var s;_(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function zl(e,t){var i;let n=xi(e,t.has("tv")?null:I("event"),0),o=n==null?void 0:n.role.table;_(()=>{!o||I("called","sessionStorage")===o||(j("called",o,"sessionStorage"),(ho(t)!==o||t.has("watch"))&&ce(tt(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>wh;_(()=>{r&&j("event","")},[r])}function Pl(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),_(()=>{let r=I("called","sessionStorage")===t&&I("left","sessionStorage")!==t;if(!o||!n||n!==I("event")||!(r||s.current))return;let i=setTimeout(()=>ce(bt(n)),yh),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&j("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Ul=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var vh={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Fl({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(vh).map(([n,o])=>l`<li>
            <${pt} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function Wl(){let e=(n,o)=>l`
    <${ht}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${it[n]}
      onPick=${s=>po(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(On).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Rs(){let[e,t]=Object.entries(On).filter(([n])=>n!==it.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>po("language",e)}>
    ${t}
  </button>`}function qe({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=y(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${st}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${H} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${ut} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${ut} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${ot} title=${d("help.title")} onClose=${a}><${Fl} rules=${t} /><//>`}
      ${r==="menu"&&l`<${ot} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${Wl} />
        <//>`}
    </header>
  `}function jl({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${H} name="eye" />${t}</span>`}
  `}var xh=2500,Do=({role:e})=>e.seats.length>1,zs=e=>!Do(e)||e.view.seats.some(({kind:t},n)=>t==="person"&&!e.role.seats.includes(n)),Hl=()=>it.across.split(`
`).filter(Boolean),_i=(e="")=>Hl().includes(e);function Gl(e,t){let n=Hl().filter(o=>o!==e);po("across",(t?[e,...n]:n).slice(0,4).join(`
`))}function ql(e){var a,c;let{view:t,role:n}=e,o=n.seats.filter(u=>!t.seats[u].out);if(!Do(e)||!t.game||t.result)return;let{decision:s,turn:r}=t.game,i=(a=o.find(u=>u>=r))!=null?a:o[0];return(c=o.find(u=>u===(s==null?void 0:s.seat)))!=null?c:i}function Ql(e,t){function n(i,a){var u;let c=(u=e.state.table)==null?void 0:u.view;!c||c.result||c.seats[i].language===a||e.query({type:"set_seat",table:c.code,token:e.token,seat:i,language:a})}_(()=>{var i;for(let a of(i=t==null?void 0:t.role.seats)!=null?i:[])t&&Do(t)&&t.view.seats[a].language||n(a,Qr())},[t==null?void 0:t.role.seats.join()]);let o=t?ql(t):void 0,s=o!=null?o:t==null?void 0:t.role.seats[0];_(()=>Cc(()=>s!==void 0&&n(s,Qr())),[s]);let r=o===void 0||t==null?void 0:t.view.seats[o].language;_(()=>Kr(r),[r]),_(()=>Kr,[])}function Kl({table:e}){var r,i;let{view:t}=e,n=ql(e),o=n!==void 0&&_i(t.seats[n].name);if(rt(()=>(document.body.classList.toggle("facing-across",o),()=>document.body.classList.remove("facing-across")),[o]),n===void 0||n!==((i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat))return null;let s=U({"whose-screen":!0,[`colour-${t.colours[n]}`]:!0});return l`<div key=${n} class=${s} aria-hidden="true">
    <${_h} ...${{view:t,seat:n}} />
  </div>`}function _h({view:e,seat:t}){let[n,o]=y(!0);return _(()=>{let s=setTimeout(()=>o(!1),xh);return()=>clearTimeout(s)},[]),n&&l`<p>
      <${et} of=${e} seat=${t} />
      <span>${d("seat.over_to",{name:S(e.seats[t])})}</span>
    </p>`}function Yl(e,t,n,o,s,{looking:r,leading:i}){var p;let{kind:a,label:c,currents:u={},source:f}=e.hexes[o],m=t.floes[o],h=[...s.map(({kind:$,cost:A={}})=>d(`${r?"seen":"way"}.${$}`,{cost:Ut(A)||d("hex.free")})),m?Ro(e,m):c?z("island",c):d(`hex.${a}`),i?d("hex.leading"):"",...t.explorers.flatMap(($,A)=>$.filter(g=>g===o).map(()=>d("hex.explorer",{name:S(n[A])}))),Ut((p=t.items[o])!=null?p:{}),...Object.entries(u).map(([$,A])=>d("hex.current",{side:d(`side.${$}`),count:A})),f?d("hex.source"):""];return`${o}: ${h.filter(Boolean).join(d("list.clause"))}`}function Ro(e,{id:t,turned:n}){let o=r=>d(`side.${Fe[(Fe.indexOf(r)+n)%Fe.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:ct(s)}):d("hex.smooth")}function bi(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:ct(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:ct(o)})].filter(Boolean).join(" ")}function Ut(e){return ct(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var bh=["floe","card","draw","end"],kh=["station","floe","card","place"],Mh=24,xe=({kind:e=""})=>!bh.includes(e);function gn({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!kh.includes(o));return n<0?t.length:n}function Xl(e,t,n){let o=Math.max(n,gn(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!xe(r))return;let[a,c]=[yn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:Xn(r)}):s.push({name:a,deeds:Xn(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function Vl(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let u=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,f=d([e,t,u!=null?u:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:f,cost:Ut(a)}):f}var Xn=e=>Vl("step",e);function Zl(e,t,n){var s;let o=n?Ro(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return Vl("advise",t,{floe:o})}function yn({origin:e,seats:t},{seat:n=0},o){return S((e&&o<=e.step_count?e.seats:t)[n])}function Jl(e,{kind:t,who:n}){let o=z("news",t)===t?"":d(`news.${t}`,{name:n&&S(n)});return t==="starts"&&e.votes?`${ki(e)} ${o}`:o}function ki({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${S(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:ct(n)}):d("vote.none")}function Ps(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(f=>f.out?d(`news.${f.out}`,{name:S(f)}):[]),i=o==="last_seat"&&r.join(" ")||z("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:S(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((f,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),u=n.every(f=>f.out||c.includes(f));return!e.places||u&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:ct(c.map(S))}),a]}function wn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function Mi(e,t){var i;let n=e.slice(-Mh).reverse(),o=(i=n.find(xe))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Us({unrated:e,rated:t=[],seats:n}){if(e)return z("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:ct(o.map(S))}):d("rated.all")}var Si=!1,tu=()=>Si;function Fs({view:{code:e,chat_count:t=0}}){let[n,o]=y(()=>{var r;return Number((r=I(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(j(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Ws({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${U({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${H} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function js({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),y(!1)];_(()=>{let A=new IntersectionObserver(g=>a(Si=g[g.length-1].isIntersecting));return r.current&&A.observe(r.current),()=>(A.disconnect(),Si=!1)},[]),_(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[u,f],[m,h]]=[y(""),y(Rt)],p=n.seats.length===0&&!e.identity.me;async function $(){if(!u.trim()||p&&!await Wt(e,m))return;f(""),await e.act({type:"say",text:u,name:Ds(Rt())})||f(g=>g||u)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:A,name:g,text:w,colour:v})=>l`
            <p key=${A}>
              ${v===void 0?l`<${H} name="eye" />`:l`<${pt} name=${Ol(t,v)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${w}</bdi></span>
              ${v===void 0&&c&&l`<${ut} glyph="silence" label=${d("chat.mute",{name:g})} onClick=${()=>c({line:A})} />`}
            </p>
          `)}
      </div>
    </div>
    <${ee} class="with-button" onSend=${$}>
      ${p&&u&&l`<${$n} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${u}
        onInput=${Pt(f)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var Sh=["starts","time","draw_lapsed"],Eh=6e3,Ch=2;function eu({table:e}){let[t,n]=y([]);_(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||Sh.includes(h)).map(h=>Jl(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&zs(e)&&!tu()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-Ch)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),Eh)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var Ih=30;function Hs({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=y({});_(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${U({clock:!0,running:o,low:i<=Ih})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var Bh=11,nu=.75,ou=.97,Vn=new Map,Gs=new Set,su=new ResizeObserver(e=>{let t=e.map(({target:n})=>n);requestAnimationFrame(()=>Ei(t.filter(n=>n.clientWidth!==Vn.get(n))))});addEventListener("resize",()=>Ei([...Vn.keys()]));function oe({name:e}){let t=O(null);return rt(()=>{let n=t.current;return Vn.set(n,-1),su.observe(n),Gs.size===0&&queueMicrotask(()=>(Ei([...Gs]),Gs.clear())),Gs.add(n),()=>(Vn.delete(n),su.unobserve(n))},[e]),l`<bdi class="fitted" ref=${t}>${e}</bdi>`}function Ei(e){let t=e.filter(s=>Vn.has(s));for(let{style:s}of t)s.cssText="";let n=t.filter(s=>s.scrollWidth>s.clientWidth&&s.clientWidth>0).map(s=>({each:s,size:parseFloat(getComputedStyle(s).fontSize),room:s.clientWidth,whole:s.scrollWidth}));for(let{each:s}of n)s.style.cssText="white-space:normal;width:min-content;max-width:none;flex:none";let o=n.map(({each:s})=>s.scrollWidth);for(let[s,{each:r,size:i,room:a,whole:c}]of n.entries()){let u=ou*a/c,f=Math.min(nu,1.8*u,ou*a/o[s]),m=Math.max(i*(u>=nu?u:f),Bh);r.style.cssText=`font-size:${Math.min(m,i)}px;line-height:1.1;white-space:normal;word-break:break-word`}for(let s of t)Vn.set(s,s.clientWidth)}var[iu,Ci,zo,Oh]=["#17293b","#ffd166","#e4472b","#f3c49b"],ru=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${Oh} stroke-width="1.4" />
  ${e}
`,Ii={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${Ci} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${zo} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${Ci} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${zo} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${zo} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${zo} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${Ci} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${zo} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>ru(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>ru(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${iu} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},au={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},qs=({name:e})=>{var t;return l`<g stroke=${iu} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Ii[e])==null?void 0:t.call(Ii)}</g
  >`},vn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${qs} name=${e} />
  </svg>`;var cu=2;function Zn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=z("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),cu+1)+(s?0:.4);return l`<li
      class=${U({crowd:r.length>cu,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${vn} name="cup" />`}${i}</strong>
      <div>${r.map(Lh)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Qs(e){return wn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Yn(e,t),player:n,name:S(e.seats[t]),note:o&&d(`players.${o}`)}})}function Lh({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<${oe} name=${e} />`;return l`<span>
    ${t!==void 0&&l`<${pt} name=${Ie({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${st}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var lu=8,Ev=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function Cv(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d(du(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function Iv({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var uu=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function fu(e){let t=uu(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var du=e=>{var t;return uu(e).length+((t=e.unlisted_playing)!=null?t:0)},mu=({order:e,unlisted:t=0})=>e.length+t,pu=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function Th({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function Bv(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?Nh(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,u]=[n[r],Th(e),du(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return z("event.you",a.presence);let f=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(f>=0){let m=s[f].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return d(h,{number:f+1,names:Po(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:Po(e,c)}):u>0?d("event.still_playing",{count:u}):a?d("event.you.in"):""}function Ov(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:Po(e,t),through:Po(e,n)})}function Nh(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:Po(e,t)})}function Po({entrants:e},t){let n=ct(t.slice(0,lu).map(o=>S(e[o])));return t.length>lu?d("event.and_others",{names:n}):n}var Dh=["points","wins","opposition"],hu=4;function Uv({view:e,own:t,numbers:n=e.order,tool:o}){let s=fu(e),r=pu(e),i=r?Dh:[],a=n.map(c=>{let u=e.entrants[c],[{final_place:f},m]=[u,s(c)];return l`<tr
      key=${c}
      class=${U({own:c===t,absent:u.presence})}
    >
      ${r&&l`<td>${u.place}</td>`}
      <th scope="row">
        <${oe} name=${S(u)} />
        ${u.bot&&l` <small>${d("players.bot")}</small>`}
        ${f&&l` <small class="finalist">${$u(f)}</small>`}
        ${m&&l` <small class=${m} title=${z("event.is",m)}>${z("event.is",m)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=u[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:mu(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function Fv({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:Rh(r[0])});return r.length<=hu?r.map(a=>({...i(S(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:ct(r.slice(0,hu).map(S))}))});return l`<${Zn} rows=${o} />`}var $u=e=>d("event.in_final",{place:d(`place.${e}`)}),Rh=({final_place:e,points:t=0})=>e?$u(e):d("event.scored",{count:t});function Au({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Hs} clocks=${o} seat=${0} now=${()=>e.now()} />`}function gu({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=xi(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:$})=>$.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:$})=>$.includes(t)),u=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),f=l`${u} <${Au} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${bt(n)}
      onClick=${st}
      title=${d("event.standings")}
    >
      <${H} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:f}
      </span>
    </a>`}function Ks({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=wu(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${Mt(n)})" />`})}function yu({hex:{currents:e={}}}){let t=n=>Math.sin(Mt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=wu(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${Mt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function wu(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var vu=46,zh=3,Ph=9;function St({board:e,id:t,degrees:n}){let o=e.floes[t],s=at(Fe.flatMap(i=>xu(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Uh} ...${{board:e,id:t}} />
    </g>
  `}var Uh=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${at(xu(n,!0))} />`);function xu(e,t){let n=Mt(e),o=Bt($o,n-30,vu),s=t?zh*2:1;return Array.from({length:s+1},(r,i)=>{let a=Bt(o,n+90,vu*i/s);return t&&i%2?Bt(a,n,-Ph):a})}function bu({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:f})=>f))].filter(f=>e.hexes[f].kind==="camp"),a=Object.entries(t.floes).sort(([,f],[,m])=>f.id-m.id),c=f=>a.map(([m,{id:h}])=>l`<g
          key=${h}
          class="adrift"
          data-piece="floe ${h}"
          data-at=${m}
          style=${{transform:Me(D(e,m))}}
          >${f(m,h)}</g
        >`),u=f=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${X(D(e,m))} ${X(Gc)}"
          >${f}</g
        >`);return l`
    <g class="floes"
      >${c((f,m)=>l`<${St} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${u(l`<${Fh} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:f,seat:m,hex:h,spot:p})=>l`<g
            key=${f}
            class="explorer"
            data-piece=${f}
            data-seat=${m}
            data-at=${h}
            style=${{transform:hs(p)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${u(l`<${Wh} />`)}</g>
    <g>${c(f=>l`<${_u} ...${{board:e,game:t,hex:f}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(f=>!(f in t.floes)).map(f=>l`<g key=${f} transform=${X(D(e,f))}
              ><${_u} ...${{board:e,game:t,hex:f}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function _u({board:e,game:t,hex:n,named:o=!1}){var i;let s=Qc(e,t,n),r=s||n in t.items?yu:Ks;return l`
    <${ue} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Fh=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,Wh=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function ue({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let u=Kc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${X(u)} scale(${u.size})"
      />`})}
    ${r.map((a,c)=>{let[u,f]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${u} ${f})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var ku=[1,2,3];function Mu({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return ku.map(n=>{let s=t.filter(r=>Math.min(jh(e,r),ku.length)===n).map(r=>`M${Kt(50,D(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function jh({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var Su=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Eu({board:e}){let{x:t,y:n,width:o,height:s}=kt(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>D(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/It)===1),u=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+vt("sky",h)*30).toFixed()}`}),f=i.filter((m,h)=>vt(r[h],9)<.45).map(m=>`M${at([{x:m.x+11,y:m.y+It/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${f.join("")} />
    <path class="aurora" d=${u.join("")} stroke="url(#aurora)" />
    ${c.slice(0,Su.length).map((m,h,p)=>{let $=c[Math.floor(h*c.length/p.length)];return l`<g transform=${X({x:$.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${Su[h]}
      </g>`})}
  </g>`}var Ys=[51,38,17,38];function Ou({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=Cu(e,n,1)+Cu(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Hh(e,i)).join("")} />
    <path class="sledge-track" d=${Iu(e,n,1)+Iu(e,o,-1)} />
    ${r.map(i=>l`<g transform=${X(D(e,i))}>${qh(e,i)}</g>`)}
    ${Bu(e,n,1)}${Bu(e,o,-1)}
  </g>`}function Lu({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>Bt($o,a*30,s*((a%2?1:.9)-vt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${at([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${at(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${at(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${at(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${Tu(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function Cu(e,t,n){let[{x:o,y:s},r]=[D(e,t[0]),kt(e)],i=Array.from({length:(t.length+4)*Ys.length},(a,c)=>({x:o+n*(Ys[c%Ys.length]+vt(t[0],c)*9-5),y:s+(c/Ys.length-2)*It+vt(t[0],-c)*10-5}));return`M${Tu(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var Tu=([e,...t])=>at([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${at([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Hh(e,t){let{x:n,y:o}=D(e,t),s={x:n-34+vt(t,3)*14,y:o+38+vt(t,4)*6};return`M${at([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var Iu=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>Gh(e,i))}).map(o=>`M${at([D(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),Gh=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function qh(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[vt(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+vt(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function Bu(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=D(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-vt(r,5+c)*5),y:a+20+c*11+vt(r,7+c)*9}))}),s=r=>o.map(i=>`M${at([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function Nu({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Xh(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Yh(e,n,s,r))));return l`
    <rect ...${kt(e)} fill="url(#deep)" />
    <${Mu} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function Du({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Eu} board=${e} />
    <${Ou} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${X(D(e,n))}>${o.kind==="sea"?Qh(o):l`<${Lu} name=${n} />`}</g>`)}
    <${Kh} board=${e} />
  `}var Qh=e=>l`
  <polygon class="water" points=${Kt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Ks} hex=${e} />
`;function Kh({board:e}){let t=kt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=D(e,r),[c,u]=[r[0],r.slice(1)],f=c===o||c===s,m=f?d(c===o?"board.west":"board.east"):c;return l`
          ${u==="1"&&l`<text class=${f?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${f&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${u}</text>`}
        `})}
    </g>
  `}function Yh(e,t,n,o){let s=Mt(n),r=Bt(D(e,t),s+90,o+vt(t,o)*8-4),i=Bt(r,s,-It*(.2+vt(t,o+1)*.4)),a=Bt(r,s+90,7);return`M${at([i])}Q${at([a,Bt(i,s,It*.8)])}`}function Xh(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Vh={duration:1500,easing:"steps(20)"},[Zh,Jh]=[14,11.1];function Xs({board:e,game:t,colours:n,figures:o,latest:s,sight:r=kt(e),deciding:i=!1,plain:a=!1,children:c}){let u=Uo(r),f=qt(()=>l`<${Nu} board=${e} />`,[e]),m=qt(()=>l`<${Du} board=${e} />`,[e,it.language]),h=n.map((w,v)=>zt({colours:n,figures:o},v)),{picture:p,layout:$}=Yc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),A=qt(()=>l`<${bu} ...${{board:e,layout:$,drawings:h}} />`,[$,n,o]),g=O(null);return _(()=>{var w;!a&&!$s.matches&&((w=g.current)==null||w.animate({strokeDashoffset:[0,-70]},Vh))},[t.turn]),l`
    <svg ref=${g} class="sea" viewBox=${u} aria-hidden="true">${f}</svg>
    <svg ref=${p} viewBox=${u} aria-hidden="true">
      <g class="land">${m}</g>
      <g class="pieces">${A}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Ru=(e,t)=>t?Math.max(Jh*e.width/t/Zh,1):1,Uo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var xn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(xn||{}),t$=[0,1],Pu=[1,0],Uu=[2,3],Fu=[3,2],e$={L:t$,M:Pu,Q:Uu,H:Fu},n$=/^\d*$/,o$=/^[A-Z0-9 $%*+./:-]*$/,Bi="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ni=1,Di=40,zu=3,s$=3,Vs=40,r$=10,Wu=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],ju=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Oi=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Ni||t>Di)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let u=this.getPenaltyScore();u<a&&(s=c,a=u),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,xn.Timing),this.setFunctionModule(o,6,o%2===0,xn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Le(s,r));this.setFunctionModule(8,7,Le(s,6)),this.setFunctionModule(8,8,Le(s,7)),this.setFunctionModule(7,8,Le(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Le(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Le(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Le(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Le(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,xn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,xn.Alignment)}setFunctionModule(t,n,o,s=xn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Zs(n,o))throw new RangeError("Invalid argument");let s=ju[o[0]][n],r=Wu[o[0]][n],i=Math.floor(Li(n)/8),a=s-i%s,c=Math.floor(i/s),u=[],f=p$(r);for(let h=0,p=0;h<s;h++){let $=t.slice(p,p+c-r+(h<a?0:1));p+=$.length;let A=h$($,f);h<a&&$.push(0),u.push($.concat(A))}let m=[];for(let h=0;h<u[0].length;h++)u.forEach((p,$)=>{(h!==c-r||$>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(Li(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Le(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[r][u]===i?(a++,a===5?t+=zu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Vs),i=this.modules[r][u],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Vs}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][r]===i?(a++,a===5?t+=zu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Vs),i=this.modules[u][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Vs}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=s$)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*r$,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Te(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Le(e,t){return(e>>>t&1)!==0}var Fo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},i$=[1,10,12,14],a$=[2,9,11,13],c$=[4,8,16,16];function Hu(e,t){return e[Math.floor((t+7)/17)+1]}function Gu(e){let t=[];for(let n of e)Te(n,8,t);return new Fo(c$,e.length,t)}function l$(e){if(!qu(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Te(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Fo(i$,e.length,t)}function u$(e){if(!Qu(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Bi.indexOf(e.charAt(n))*45;o+=Bi.indexOf(e.charAt(n+1)),Te(o,11,t)}return n<e.length&&Te(Bi.indexOf(e.charAt(n)),6,t),new Fo(a$,e.length,t)}function f$(e){return e===""?[]:qu(e)?[l$(e)]:Qu(e)?[u$(e)]:[Gu(m$(e))]}function qu(e){return n$.test(e)}function Qu(e){return o$.test(e)}function d$(e,t){let n=0;for(let o of e){let s=Hu(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function m$(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Li(e){if(e<Ni||e>Di)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Zs(e,t){return Math.floor(Li(e)/8)-Wu[t[0]][e]*ju[t[0]][e]}function p$(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Ti(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Ti(n,2)}return t}function h$(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Ti(r,s))}return n}function Ti(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function $$(e,t,n=1,o=40,s=-1,r=!0){if(!(Ni<=n&&n<=o&&o<=Di)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=Zs(i,t)*8,h=d$(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[Pu,Uu,Fu])r&&a<=Zs(i,m)*8&&(t=m);let c=[];for(let m of e){Te(m.mode[0],4,c),Te(m.numChars,Hu(m.mode,i),c);for(let h of m.getData())c.push(h)}let u=Zs(i,t)*8;Te(0,Math.min(4,u-c.length),c),Te(0,(8-c.length%8)%8,c);for(let m=236;c.length<u;m^=253)Te(m,8,c);let f=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>f[h>>>3]|=m<<7-(h&7)),new Oi(i,t,f,s)}function Ku(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?f$(e):Array.isArray(e)?[Gu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=$$(c,e$[n],s,r,i,o),f=A$({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},a);return t!=null&&t.invert&&(f.data=f.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,f),f}function A$(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=xn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Ri=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),zi=()=>l`<p>${d("reach.alone")}</p>`;function _n({label:e,link:t}){return l`<div class="invitation">
    <${Ri(t)?zi:Ui} link=${t} /><${Pi} ...${{label:e,link:t}} />
  </div>`}function Pi({label:e,link:t}){let n=O(null),[o,s]=y(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Ui({link:e}){let{size:t,data:n}=qt(()=>Ku(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var g$=45e3,y$=3e3,Yu=e=>e.replace(/^http:\/\/|\/$/g,""),Xu=()=>I("host")||void 0;function Vu({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:Yu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Zu({client:e}){let t=tf(e,g$),[n,o]=y(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${ot} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${Ju} ...${{client:e,report:t}} />
      <//>`}
  `}function qx({client:e}){let t=tf(e,0);return t&&l`<${Ju} ...${{client:e,report:t}} />`}function Ju({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${ht}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${Yu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:Xu()})}
    />
  </div>`}function tf(e,t){let[n,o]=y(null);return _(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var u;let a=Xu();if(!a&&!((u=e.state.server)!=null&&u.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,y$))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Wo=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(it.language,t),w$=({name:e,level:t})=>t?d("club.bot",{level:z("level",t)}):e,e_=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${st}
    ><${oe} name=${w$(e)}
  /></a>`,ef=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function n_({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${v$} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function v$({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Wo(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),u=s.some(({rating:$})=>$!==void 0),f=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:$})=>$===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(f&&s.every(({place:$})=>$===1)),h=[f?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),z("board.name",n),o==="people"?u&&d("club.rated"):z("club.kind",o)],p=[...s].sort(($,A)=>{var g,w;return((g=$.place)!=null?g:9)-((w=A.place)!=null?w:9)});return l`
    <a href=${tt(e)} onClick=${st}>
      <span class="names">
        ${p.map($=>l`<span class=${U({winner:m&&$.place===1})}
              ><${pt}
                name=${Ie($)}
              />${m&&$.place&&l`<small>${d(`place.${$.place}`)}</small> `}<bdi
                >${S($)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map($=>$&&` · ${$}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${bt(i)} onClick=${st}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Js({client:e}){let[t,n]=y(!1),{me:o}=e.identity;return _(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <bdi>${o.name}</bdi>
    </button>
    ${t&&l`<${Fi} client=${e} close=${()=>n(!1)} />`}
  `:null}function Fi({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=y(n),{me:i,state:a}=e.identity,c=[...a.players].sort((f,m)=>f.number-m.number),u=f=>(t(),Wt(e,f).then(m=>m&&(o==null?void 0:o())));return l`
    <${ot} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(f=>l`<button
              type="button"
              key=${f.number}
              aria-pressed=${f===i}
              onClick=${()=>u(f.name)}
            >
              <${x$} player=${f} />
            </button>`)}
        ${s?l`<${ne} focused name="" action=${d("who.play")} onName=${u} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${st}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var x$=({player:e})=>l`<${oe} name=${e.name} />
    ${e.games>0&&l`<${ef} player=${e} />`}`;var nf=e=>{var t,n;return`length.${(n=(t=e.identity.me)==null?void 0:t.number)!=null?n:"guest"}`},of=e=>I(nf(e));async function Wi(e,{view:t,role:n},o){var i,a,c;let s=await((i=e.may("set_options"))==null?void 0:i({options:o})),r=(a=t.lengths)==null?void 0:a.find(({board:u})=>u===o.board);return s&&o.board&&n.owner&&j(nf(e),(c=r==null?void 0:r.board)!=null?c:""),s}function sf({client:e,table:t}){let{lengths:n=[],options:o}=t.view;return n.length>0&&l`<${ht}
      legend=${d("length.legend")}
      options=${n.map(({name:s,board:r,minutes:i})=>[r,l`<b>${z("length",s)}</b>
          <small>${d("length.minutes",{minutes:i})}</small>`,!e.may("set_options")])}
      value=${o.board}
      onPick=${s=>Wi(e,t,{board:s})}
    />`}var _$=Kt(46),b$={floes:{1:[],2:["SW"],3:["N","NE"]}},k$=(e,t)=>X({x:58+e*50*1.5,y:66+t*It}),tr=e=>l`<${St} board=${b$} id=${e} degrees=${0} />`,Qe=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,er=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,rf=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Qe(e,11,0,1.5)}
  </g>
`,M$={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Qe("tent",36,e,1.2))} ${Qe("hut",308,112,1.1)}
    ${Qe("explorer-0",80,44,1.25)} ${Qe("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${tr(1)}${Qe("explorer-0",0,0,1.45)}</g>
    ${er("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${_$} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${tr(1)}${Qe("explorer-0",0,0,1.4)}</g>
    </g>
    ${er("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${tr(3)}</g></g>
    ${er("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${k$(e,t+.05)}>${tr(n)}</g>`)}
    ${er("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Qe("explorer-0",286,66,1.4)}
    ${rf("rope",272,168)} ${rf("fish",133,44)}
  `};function af(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(M$).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}function S$(e){let{head_start:t=0,head_start_offer:n}=e;if(n===void 0)return"";let o=n>t?t?"more":"give":n?"less":"take";return d(`even.${o}`,{name:S(e)})}var E$=(e,t,n)=>l`<div class="offer even" key=${e}>
    <span>${e}</span><button onClick=${n}>${d(t)}</button>
  </div>`;function cf({client:e,table:{view:t}}){let n=t.seats.flatMap((s,r)=>{let i=s.head_start_offer!==void 0&&e.may("head_start",r);return i?{text:S$(s),accept:()=>i({head_start:s.head_start_offer})}:[]}),o=()=>n.forEach(({accept:s})=>s());return n.length>0&&E$(n.map(({text:s})=>s).join(" "),"common.yes",o)}var ft=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,jt=(e,t)=>t&&l`<${Oe}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var C$=24;function lf({client:e,among:t}){let[n,o]=y(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${ot} title=${d("return.pick")} onClose=${s}><${I$} ...${{client:e,among:t,close:s}} /><//>`}
  `}function I$({client:e,among:t,close:n}){let[o,s]=y(""),r=we(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:u})=>{var f;return!c&&((f=t==null?void 0:t.includes(u))!=null?f:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,u)=>c.localeCompare(u)),a=c=>()=>(n(),Wt(e,c));return l`
    ${!t&&l`<${$n} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,C$).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function nr(e){return[B$,O$,L$,T$,N$,D$,z$,R$].map(t=>t(e))}var Ke=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function B$({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Ke(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:ct(o.map(S))}),!s&&jt("offer.accept",r),ft(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function O$({client:e,table:{view:t}}){var o;let n=ft("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Ke(d("offer.paused"),n)}function L$({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Ke(d(s,{name:S(t.seats[n])}),ft("menu.lend",o))}function T$({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Ke(d("notice.asking"),ft("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:S(n)}),a=[jt("offer.admit",s),ft("offer.decline",s,{agree:!1})];return s&&Ke(i,a)})}function N$({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Ke(z("notice",e.notice))}function D$({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Ke(ki(e))}function R$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${lf} key="back" ...${{client:e,among:s}} />`}function z$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Ke(d("offer.bot_seat",{name:S(t.seats[s])}),l`<${ji} ...${{client:e,seat:s}} />`)}function ji({client:e,seat:t}){var f;let[n,o]=y(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((f=e.state.table)!=null&&f.role.seats.length);async function c(m){let h=await Ge(e,m);h&&(r==null||r(h))}let u=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?ft(i,r&&u):l`<${ne} name=${a?"":Rt()} action=${d(i)} onName=${c} />`}var P$=Kt(48);function Hi(e,t){let[n,o]=y(()=>new Map);return _(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function uf({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Uo(kt(t))} aria-hidden="true">
        ${t&&U$(t)}
      </svg>
      <bdi>${z("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",F$(t))}</small>
    </span>
  `}function U$(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${X(D(e,t))}>
        <polygon points=${P$} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${Mt(r)})" />`)}
      </g>
    `})}function F$(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var W$=[2,3,4];function ff(e,t,n){var $,A;let[[o,s],[r,i]]=[y({}),y(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=Gi(a,o),u=Hi(e,t),f=(A=($=u.get(`${c.board}`))==null?void 0:$.most_seats)!=null?A:1/0,m=Math.min(r,f),h=g=>l`<${ht}
      legend=${g}
      options=${W$.filter(w=>w<=f).map(w=>[w,w])}
      value=${m}
      onPick=${i}
    />`,p=mf(a,u,c,g=>s({...o,...g}));return{seats:m,chosen:c,askSeats:h,questions:p}}function df({client:e,server:t,options:n,change:o}){var u;let[s,[r,i]]=[Hi(e,t),y("")],a=((u=s.get(r))==null?void 0:u.board.name)===n.board?r:n.board;async function c(f){await o(f)&&f.board&&i(`${f.board}`)}return mf(t.offers,s,{...n,board:a},c)}function mf(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${uf} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Jn(r,i)};return e.map(({name:r,values:i})=>l`<${ht}
        legend=${z("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>or(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var or=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function Gi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&or(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Jn(e,t){return e==="board"?z("board.name",`${t}`):!t||typeof t!="object"?z(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function sr({seat:{head_start:e,guide:t}}){let n=(o,s)=>l`<span role="img" aria-label=${o} title=${o}>${s}</span>`;return!!(e||t)&&l`<span class="aids">
      ${e&&n(d("seat.has_head_start",{count:e}),`+${e}`)}
      ${t&&n(d("seat.has_guide"),j$())}
    </span>`}var j$=()=>l`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;var H$=[0,1,2];function pf({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${U({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var f,m,h;let a=$f(r),c=i===((h=(f=t.decision)==null?void 0:f.seat)!=null?h:(m=s.result)==null?void 0:m.winner),u=e.role.seats.includes(i);return l`
          <li class=${U({[`colour-${s.colours[i]}`]:!0,active:c,own:u})}>
            <${et} of=${s} seat=${i} />
            <span class="seat-line">
              <${bn} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Hs} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${G$} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,$)=>l`<span>${a[$]&&hf(a[$])}</span>`)}
            </span>
            <${sr} seat=${s.seats[i]} />
          </li>
        `})}
    </ul>
  `}function G$({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${H$.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function bn({table:{view:e,role:t},seat:n}){var f;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},u=s!=null?s:(f=Object.entries(c).find(([,m])=>m))==null?void 0:f[0];return l`
    <span class="name">
      <bdi>${S(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${u&&l`<small class=${u}>${d(`players.${u}`)}</small>`}
    </span>
  `}function rr({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${pt} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var qi=({counts:e})=>$f(e).map(hf),hf=e=>l`<${pt} name=${e} label=${d(`item.${e}`)} />`;function $f(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}function ir({client:e,table:{view:t},seat:n}){let[o,s]=y(!1),r=e.may("rename",n);async function i(a){let c=await Ge(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ne}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:ft("menu.rename",()=>s(!0)):null}function Af(e){let{client:t,table:n,server:o}=e,{view:s}=n,r=s.seats.findIndex(({kind:f})=>f==="empty"),[i,[a,c]]=[t.may("add_bot",r),y(!1)];async function u(f){c(!0);let m=await Wi(t,n,f);return c(!1),m}return l`<div class="arrangements stack" aria-busy=${a}>
    <ul class="seats">
      ${s.seats.map(({name:f},m)=>f&&l`<${q$} key=${f} ...${e} seat=${m} />`)}
    </ul>
    ${i&&l`<${Q$} levels=${o.levels} onAdd=${i} />`}
    <h3>${d("seating.options")}</h3>
    ${t.may("set_options")?l`<${df} ...${{client:t,server:o,change:u}} options=${s.options} />`:l`<p>${K$(s.options).join(" ")}</p>`}
    <p class="quiet">${Us(s)}</p>
  </div>`}function q$({client:e,table:t,seat:n}){var u;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((u=o.origin)==null?void 0:u.seats[n].name)&&S(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${et} of=${o} seat=${n} /><${bn} table=${t} seat=${n} />
      <span class="actions">
        <${ir} ...${{client:e,table:t,seat:n}} />
        ${c?jt("menu.remove",r):ft(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function Q$({levels:e,onAdd:t}){let[n,o]=y("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${z("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function gf({options:e,seats:t,rated:n=[]},{offers:o},s){let{board:r,rules:i,clock:a,hints:c,starter:u,...f}=e,m=Object.entries(f).filter(([h,p])=>o.some($=>$.name===h&&!or($.values[0],p)));return[s&&Jn("board",r),i===1&&Jn("rules",i),a&&d("seating.clock.short",{minutes:yf(a)}),c&&d("new.hints"),n.length>1&&t.some(({player:h})=>h)&&d("seating.rated"),u==="vote"&&Jn("starter",u),...m.map(([h,p])=>Jn(h,p))].filter(Boolean).join(" · ")}var yf=({seconds:e})=>Math.round(e/6)/10;function K$({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:z("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:yf(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}var Y$=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],X$="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function wf(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${X$} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${Y$.map(V$)}
      </svg>
    </div>
  `}function V$([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Qi} name=${o}
      /></g>
    </g>
  `}function Qi({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}function ar(e){var u;let[t,n]=y(null),[o,s]=y(""),[r,i]=y(!!I("rated")),{me:a}=e.identity,{server:c}=e.state;return _(()=>{let f=!0,m=e.identity.state.players.length>1?[]:nn();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:m}).then(h=>f&&h.type==="ladder"&&n(h)),()=>{f=!1}},[a==null?void 0:a.token,c]),_(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(u=t==null?void 0:t.rungs)!=null?u:[],choose:s,rated:!!a&&r,setRated:a&&(f=>(j("rated",f?"on":""),i(f)))}}function vf({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=y(!1),c=z("level",e),u=({level:f,won:m,lost:h},p)=>l`
    <li key=${f}>
      <button
        type="button"
        class=${m?"beaten":""}
        aria-pressed=${f===e}
        onClick=${()=>(o(f),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${z("level",f)}</span>
        <span class="about">
          ${z("ladder.about",f)}
          ${m+h>0&&l`<small>${d("ladder.record",{won:m,lost:h})}</small>`}
        </span>
        ${f===t&&l`<em>${d("ladder.next")}</em>`}
        ${m>0&&l`<${H} name="done" /><span class="unseen">${d("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${d("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${H} name="next" turned=${90} />
    </button>
    ${i&&l`<${ot} title=${d("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${d("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(u)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${d("ladder.rated")}</label>`}
      <//>`}
  `}var Z$=[0,1,2],xf=(e,t)=>{var n,o;return!!((o=(n=e.may("outfit",t))!=null?n:e.may("head_start",t))!=null?o:e.may("guide",t))};function _f(e){let{client:t,table:n,seat:o}=e,{head_start:s=0,guide:r=!1}=n.view.seats[o],[i,a]=[t.may("head_start",o),t.may("guide",o)];return l`<div class="seat-settings">
    ${t.may("outfit",o)&&l`<${J$} ...${e} />`}
    ${i&&l`<${ht}
        legend=${d("seat.head_start")}
        options=${Z$.map(c=>[c,d(`seat.head_start.${c}`)])}
        value=${s}
        onPick=${c=>i({head_start:c})}
      />`}
    ${a&&l`<${ht}
        legend=${d("seat.guide")}
        options=${[!1,!0].map(c=>[c,d(`seat.guide.${c}`)])}
        value=${r}
        onPick=${c=>a({guide:c})}
      />`}
    <${Ki} ...${e} />
    ${i&&l`<small class="quiet">${d("seat.unrated")}</small>`}
  </div>`}function J$({client:e,table:{view:t,role:n},seat:o}){let s=Yn(t,o),r=t.seats.flatMap(({kind:c},u)=>c==="person"&&u!==o?Yn(t,u):[]);async function i(c){var f;let u=n.seats[0]===o&&!t.seats[o].player;await((f=e.may("outfit",o))==null?void 0:f({outfit:c}))&&u&&gc(c)}let a=(c,u)=>l`<div class="wardrobe ${c}s">
      <${ht}
        legend=${d(`seat.${c}`)}
        options=${u.map(f=>[f,l`<${pt}
            name=${Ie({...s,[c]:f})}
            label=${d(`${c}.${f}`)}
          />`,r.some(m=>m[c]===f)])}
        value=${s[c]}
        onPick=${f=>i({...s,[c]:f})}
      />
    </div>`;return[a("figure",gi),a("colour",yi)]}function Ki({client:e,table:t,seat:n}){if(!Do(t)||!t.role.seats.includes(n)||t.view.result)return null;let{name:o="",language:s}=t.view.seats[n];return l`<div class="at-this-screen">
    <${ht}
      legend=${d("seat.language")}
      name="language of ${n}"
      options=${Object.entries(On).map(([r,i])=>[r,l`<span lang=${r}>${i}</span>`])}
      value=${s}
      onPick=${r=>e.act({type:"set_seat",seat:n,language:r})}
    />
    <${ht}
      legend=${d("seat.side")}
      name="side of ${n}"
      options=${[!1,!0].map(r=>[r,d(`seat.across.${r}`)])}
      value=${_i(o)}
      onPick=${r=>Gl(o,r)}
    />
  </div>`}function bf({client:e,table:t}){let{view:n,role:o}=t,s=ar(e),[[r,i],[a,c]]=[y(""),y(!1)],u=n.seats.flatMap(({kind:A},g)=>A==="empty"?g:[]),f=e.may("add_bot",u[0]),m=o.seats.length>0&&e.may("join",u[0]),h=[f?{label:d("seating.add_bot"),act:()=>f({level:s.level})}:[],m?{label:d("seating.add_person"),act:()=>c(!0)}:[]].flat();async function p(A){c(!1);let g=await Ge(e,A);g&&m&&m(g)}let $=n.seats.findIndex(({name:A})=>A===r);return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:A,name:g=""},w)=>{if(A!=="empty")return l`<${tA}
            key=${`${w} ${A}`}
            ...${{client:e,table:t,seat:w}}
            onOpen=${()=>i(g)}
          />`;let v=u.indexOf(w),M=h.slice(v,v===u.length-1?void 0:v+1),k=n.origin&&S(n.origin.seats[w]);return l`<${eA} key=${w} additions=${M} before=${k} />`})}
    </ul>
    ${a&&m&&l`<${ot} title=${d("seating.add_person")} onClose=${()=>c(!1)}>
        <p class="quiet">${d("seating.add_person.how")}</p>
        <${ne}
          primary
          needed
          focused
          label=${d("name.other")}
          name=""
          action=${d("seating.share")}
          onName=${p}
        />
      <//>`}
    ${$>=0&&l`<${ot} title=${S(n.seats[$])} onClose=${()=>i("")}>
        <${_f} ...${{client:e,table:t}} seat=${$} />
        <button class="primary done" onClick=${()=>i("")}>${d("seat.done")}</button>
      <//>`}
  `}var cr=(e,t)=>l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${Qi} name=${e} />
    ${t}
  </svg>`;function tA({client:e,table:t,seat:n,onOpen:o}){let s=t.view.seats[n],[r,i]=[S(s),zt(t.view,n)],a=s.awaited&&!t.view.online.includes(n),c=(s.level||a)&&e.may("vacate",n),u=l`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;return l`<li class=${s.kind}>
    ${xf(e,n)?l`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${d("seat.open",{name:r})}
            onClick=${o}
          >
            ${cr(i,u)}
          </button>`:cr(i)}
    <${bn} table=${t} seat=${n} /><${sr} seat=${s} />
    ${c&&l`<${ut} glyph="close" label=${d(a?"seating.without":"seating.dismiss",{name:r})} onClick=${()=>c()} />`}
  </li>`}function eA({additions:e,before:t}){let n=e.length>1,o=l`<path class="plus" d="M-10-29h20M0-39v20" />`;return l`<li class=${U({empty:!0,crowded:n})}>
    ${e.map(({label:s,act:r})=>l`<button key=${s} class="plain" onClick=${r}>
          ${!n&&cr(void 0,o)}${s}
        </button>`)}
    ${e.length===0&&[cr(void 0),l`<span class="unseen">${d("seating.empty")}</span>`]}
    ${t&&l`<small class="quiet">${d("seating.before",{name:t})}</small>`}
  </li>`}var nA=8e3;function kf(e){let{client:t,table:n}=e,{view:o,role:s}=n,[r,i]=y(null),[a,c]=Fs(n),u=()=>i(null),f=s.owner&&o.seats.some(({kind:h})=>h==="empty"),m=o.options.starter==="vote"&&s.seats.length>0&&Mf(o);return l`
    <section class=${U({seating:!0,inviting:f})}>
      <h2>
        ${o.maker?d("seating.whose",{name:o.maker}):d("seating.heading",{code:o.code})}
      </h2>
      <${oA} ...${e} />
      <${bf} ...${e} />
      ${f&&l`<${Zu} client=${t} />`}
      <${nr} ...${e} /><${cf} ...${e} />
      ${m?l`<${iA} ...${e} />`:o.origin?l`<${aA} ...${e} />`:l`<${af} />`}
      <footer>
        <div class="terms">
          <${sA} ...${e} /><${sf} ...${e} />
          ${zs(n)&&l`<${Ws} unread=${a} onClick=${()=>i("chat")} />`}
          <button onClick=${()=>i("more")}>${d("lobby.rest")}</button>
        </div>
        <${rA} ...${e} />
      </footer>
      ${r==="more"&&l`<${ot} title=${d("seating.heading",{code:o.code})} onClose=${u}><${Af} ...${e} /><//>`}
      ${r==="chat"&&l`<${ot} title=${d("chat.title")} onClose=${u}
          ><div class="panel"><${js} ...${{client:t,table:n,onSeen:c}} /></div
        ><//>`}
    </section>
  `}function Mf({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function oA({table:{view:e},server:t}){let n=ae(t,"./");if(Ri(n))return l`<div class="way-in"><${zi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${Ui} link=${ae(t,tt(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${Vu} server=${t} />
    </div>
  `}function sA({client:e,table:t,server:n}){var f;let{view:o,heard:s}=t,[r,i]=y(!1);_(()=>{!e.may("set_options")&&(s!=null&&s.news.some(({kind:m})=>m==="options"))&&i(!0)},[s]),_(()=>{let m=setTimeout(()=>i(!1),nA);return()=>clearTimeout(m)},[r,o.options]);let a=(f=o.lengths)==null?void 0:f.find(({board:m})=>m===o.options.board),c=gf(o,n,!a),u=r?[d("seating.changed"),a&&d(`length.${a.name}.game`),c]:[c,t.role.seats.length>0&&!o.origin&&d("seating.tap_figure")];return l`<p class=${r?"changed":"quiet"} role="status">
    ${u.filter(Boolean).join(" · ")}
  </p>`}function rA({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,u]=y(0),f=e.may("join",s.findIndex(({kind:$})=>$==="empty"));if(f&&!o&&n.seats.length===0){let $=async(g="")=>{let w=await Wt(e,g);w&&f({...w,...en(),seat:void 0})},{me:A}=e.identity;return A?l`<div class="with-button">
          <${Js} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:A.name})}
            onClick=${()=>$()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ne} primary name=${Rt()} action=${d("seating.sit")} onName=${$} />`}let m=e.may("start");if(!m){let $=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${Mf(t)?$:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap(($,A)=>$.name?[[A,l`<bdi>${S($)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${ht} legend=${d("new.starter")} options=${p} value=${c} onPick=${u} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function iA({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,u)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===u}
              onClick=${()=>{var f;return(f=e.may("vote",a))==null?void 0:f({best:u})}}
            >
              <bdi>${S(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${pt} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function aA({client:e,table:{board:t,view:n}}){let[o,s]=y(null);_(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=kt(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Xs} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function Sf(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Ef({href:e,name:t,label:n}){async function o(s){let r=I("password");!r||Ue()||(s.preventDefault(),await Sf(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function Cf({client:e}){let[t,n]=y(""),[o,s]=y(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||I(`no_pin.${r.number}`))return null;let i=()=>(j(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let u=await e.query({type:"set_pin",token:r.token,pin:c});u.type==="refused"?s(u):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${ot} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${An} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&At(o)}</p>
      <//>`}
  `}var If={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},Yi=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function Bf(e,t,n){var u;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in If?[If[o]]:[];let a=[i!=null&&i.rope?"rope":[],Yi(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(u=t.items[s])!=null&&u.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var lr={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[cA,lA]=[50,10];function Of(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(u=>z("moment",u)!==u);if(!a)return"";let c=u=>yn(e,{step:"",seat:u},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var uA=({seats:e},{goal:t,seat:n})=>t in lr?d(`stakes.${t}`,{name:S(e[n])}):"";function kn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in lr?t:void 0}function Lf({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(xe);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var Mn=(e,t)=>({...t,text:Of(e,t)});function to(e,t=Date.now()){var f,m,h,p,$,A;let{view:n,story:o}=e,s=(f=As(o,t))==null?void 0:f.moment;if(n.result){let[g]=wn(n),w=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[v]=Ps(n);return{text:v,kind:"result",seat:w?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=kn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<lr.win.weight;if(s&&!i&&Of(n,s))return Mn(n,s);if(r)return{text:uA(n,r),seat:r.seat,...lr[r.goal]};let{seat:a=0,at:c}=(A=($=n.game)==null?void 0:$.decision)!=null?A:{},u=S(n.seats[a]);return c?{text:d("caption.threat",{name:u}),kind:"threat",seat:a,weight:cA}:{...fA(e,a),weight:lA*dA(e)}}var V2=(e,t)=>to(e,t).weight;function fA({board:e,view:t,story:{deed:n}},o){var u,f;let s=(n==null?void 0:n.kind)==="move"&&Yi(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(u=n==null?void 0:n.item)!=null?u:[]].flat().join("."),i=z("caption",r)!==r,a=(f=i?n==null?void 0:n.seat:void 0)!=null?f:o;return{text:d(`caption.${i?r:"turn"}`,{name:S(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function dA({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function Tf(e,{view:t,edition:n}){_(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Ye(e,t){var r;let[[,n],o]=[y({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return _(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?Lf(e,t.past.step_count):(r=As(e.story,o))==null?void 0:r.moment}function Xi({table:e,rewind:t,bare:n}){let o=Ye(e,t),s=t!=null&&t.past&&o?Mn(e.view,o):to(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${jo} key=${s.text} view=${e.view} caption=${s} />`}function jo({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":au[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${vn} name=${r} />`:o!==void 0&&l`<${et} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function Nf({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=Mn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${jo} ...${{view:e,caption:r}} /><${H} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}function Df(e,{view:t,role:{seats:n}}){let[o,s]=y(null),r=t.result&&n.length===1?n[0]:void 0;return _(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let u of[{brief:!0},{early:!0},null]){let f=await e.query({...a,...u});if(!i)return;if(f.type!=="debrief")return s(m=>m&&{...m,pending:!1});s({debrief:f,pending:!!u})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function Rf({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Qt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},u=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${u}>
    ${d("coach.next",{level:z("level",o)})}
  </button>`}function zf({client:e,view:t,seat:n,debrief:o,pending:s}){var g;let{worst:r,missed:i,turns:a,luck:c,stand_ins:u=[]}=o,[f,m]=Qt(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(g=r==null?void 0:r.step_count)!=null?g:0},$=()=>m(()=>e.make({type:"branch",...p,name:h,seat:n},...u)),A=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${zc(i)} onClick=${st}>${d("coach.missed.find")}</a></div>`}
      ${A?l`<div class="offer"><span>${A}</span>${r&&l`<button disabled=${f||!e.connected} onClick=${$}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${mA(c)}</p>`}
    </div>
  `}function mA({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var Pf=()=>import("./keepsakes.js?{edition}"),[pA,hA]=[Et(Pf,"Awards"),Et(Pf,"SavePicture")];function Uf({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=y(!1);_(()=>{r&&o&&ce(tt(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(u,f,m="")=>l`<a class="button ${m}" href=${u} onClick=${st}>${d(f)}</a>`;return[o?c(tt(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${d("ending.rematch")}</button>`,s&&c(bt(s),"event.standings","primary"),c("./","ending.lobby")]}function Ff({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Zn} rows=${Qs(s)} />
    <${pA} table=${t} />
    ${r&&l`<div class="actions climbing"><${Rf} ...${n} /></div>`}
    <${Nf} ...${{table:t,rewind:o}} />
    ${n&&l`<${zf} ...${n} />`}
    ${t.role.seats.length>0&&l`<${Cf} client=${e} />`}
    <div class="actions">
      <${hA} table=${t} />
      <${Ho} code=${s.code} />
    </div>
  `}var Ho=({code:e})=>l`<${Ef}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function Ne({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>D(e,h));!n&&o&&r.push(Bt(r[r.length-1],Mt(o),It*.8));let[i,a]=r,[c,u]=r.slice(-2),f=Bt(u,Vi(c,u),-26),m=at([Bt(i,Vi(i,a),24),...r.slice(1,-1),f]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${X(f)} rotate(${Vi(c,u)})" />
    </g>
  `}var Vi=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function fe({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var ur=e=>e.kind==="move"&&fe(e)==="onward";var $A=["station","drift","move","flee"],AA=["station","airlift","place","move","flee"],gA=["drift","rotate","recycle"];function Wf({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Ht(e,{origin:t,turned:n,half:o}){return ta(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Xe(e,t){let{origin:n,target:o}=t;if(o)return Ht(e,t).filter(i=>i.to===o);let s=ta(e,t.half).filter(({at:i,kind:a})=>!AA.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function jf(e,t){let n=Ht(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Zi(e,t,n){let[o,...s]=Ht(e,t).filter(a=>a.to===n);if(!o)return{selection:yA(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Go(t,1)};let i=$A.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function fr(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=Gf(e,t,n)&&ta(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&fe(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ve(t),origin:n,half:s?i:void 0}}function Ji(e){let t=e.half==="floe"?"explorer":"floe";return{...Ve(e),origin:e.origin,half:t,switched:!0}}function Go(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ve({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Hf({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,u)=>(o+u)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function yA(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?Ji(t):Ve(t);let[a,c]=[n,s==="floe"?"":o].map(f=>Gf(e,t,f));return!r&&(!c||a||n===i)&&(a||e.some(({at:f})=>f===n))?fr(e,t,n):{...t,target:void 0,missed:n}}var Gf=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),ta=(e,t)=>t?e.filter(({kind:n})=>gA.includes(n)===(t==="floe")):e;var[qo,qf,wA,Qf]=[29,30,13,30],Kf=3;function Yf({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>Kf,[a,c]=i?[s,qo+qf]:[r,qo],u=a.length*c<Kf*qo?wA:0,f=u+a.length*c+8,m=4-f/2;return l`
    <g transform="translate(0 ${o}) scale(${u?1.2:1})">
      <g class=${U({price:!0,toll:t,lacking:n})}>
        <rect x=${-f/2} y=${-Qf/2} width=${f} height=${Qf} rx="11" />
        ${u>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let $=m+u+p*c;return l`<use
              href="#${h}"
              x=${$+qo/2}
            />${i&&l`<text x=${$+qo+qf/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var ea=Kt(49),Xf=["move","flee"];function Vf({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var G,K,q,C,R,F,N;let{origin:a,target:c,turned:u,fixed:f}=o,m=i?[]:Ht(n,o),h=i?[]:Xe(n,o),p=(G=t.decision)==null?void 0:G.drawn,$=a?[]:n.filter(ur).map(E=>E.at),A=s!=null?s:c&&h.length===1?h[0]:void 0,g=A?[A]:h.filter(({path:E})=>E),w=(K=A==null?void 0:A.to)!=null?K:c,v=vA(m).filter(E=>E!==w),M=a&&(r||f||m.some(({kind:E})=>E==="move")),k=(E,Y)=>l`<${Ot} ...${{board:e,hex:E}}>${Y}<//>`,L=(E,Y=t.floes[E].turned)=>l`<${St} board=${e} id=${t.floes[E].id} degrees=${Y*60} />`;function V({kind:E,at:Y="",to:$t=""}){return E==="divert"?!na(t,$t)&&l`<use class="ghost" href="#bear" y="-8" />`:E==="drift"&&Y in t.floes&&l`<g class="ghost">${L(Y)}</g>`}let Q=l`<path
    class="peril"
    d=${ve("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${oa} board=${e} lit=${i!=null?i:[a,...m.map(({to:E})=>E),...(q=A==null?void 0:A.exposed)!=null?q:[]]} />`}
    ${v.map(E=>k(E,l`<polygon class="half-veil" points=${ea} />`))}
    ${[...new Set($)].map(E=>k(E,Gt("ready")))}
    ${m.map(E=>{let Y=v.includes(E.to),$t=U({aim:!0,[fe(E)]:Xf.includes(E.kind),faint:Y,picked:E.to===w,chase:E.kind==="divert"});return k(E.to,l`<g class=${U({receding:Y})}>${V(E)}${Gt($t)}</g>`)})}
    ${(A==null?void 0:A.spin)&&k(A.at,L((C=A.at)!=null?C:"",A.turned))}
    ${k((R=t.decision)==null?void 0:R.at,Gt("danger"))} ${!f&&k(a,Gt("selected"))}
    ${p&&!a&&k(c,l`<${St} board=${e} id=${p.id} degrees=${u*60} /><${ue} items=${p.items} />${Gt("selected")}`)}
    ${g.map(E=>l`<${Ne} board=${e} ...${E} look=${E.kind==="divert"?"chase":""} />`)}
    ${A&&l`<${sa} board=${e} way=${A} />`}
    ${xA(m,A).map(E=>l`<g class=${U({receding:v.includes(E.to)})}><${eo} ...${{board:e,game:t,way:E}} /></g>`)}
    ${(A!=null&&A.airlift?[(F=A.to)!=null?F:A.at]:(N=A==null?void 0:A.exposed)!=null?N:[]).map(E=>k(E,Q))}
  `}function vA(e){var s;let t=e.filter(({kind:r})=>Xf.includes(r)),n=t.filter(r=>fe(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var na=({explorers:e},t)=>e.some(n=>n.includes(t));function Ot({board:e,hex:t,children:n}){return t?l`<g transform=${X(D(e,t))}>${n}</g>`:null}var Gt=e=>l`<polygon class="ring-casing" points=${ea} /><polygon
      class="ring ${e}"
      points=${ea}
    />`;function oa({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=kt(e),i=[...new Set(t)].map((a="")=>`M${Kt(50,D(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function eo({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,u=i?25+4*i:c?na(t,n)?-28:-16:na(t,n)?24:0,f=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${Ot} board=${e} hex=${n}>
    <${Yf} ...${{cost:o,tolls:s,lacking:r,y:u}} />
    ${!!(f&&i&&c)&&l`<g transform="translate(0 -37)"><${ue} items=${a} alone /></g>`}
  <//>`}function sa({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Ot} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${ue} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function xA(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function dr({board:e,game:t,line:n,look:o="advised"}){let s=(u,f)=>l`<${Ot} ...${{board:e,hex:u}}>${f}<//>`,r=n.filter(({kind:u})=>u!=="end");function i({kind:u,at:f="",to:m,spin:h,turned:p}){let $=t.floes[f];if(!$||!["drift","rotate"].includes(u))return null;let A=l`<${St}
      board=${e}
      id=${$.id}
      degrees=${(p!=null?p:$.turned)*60}
    />`;return u==="drift"?s(m,l`<g class="ghost">${A}</g>`):s(f,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${A}</g
        ><path class="spin" d=${ve(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(u){let{at:f,to:m,path:h,gain:p}=u;return h?l`<${Ne} board=${e} ...${u} look=${o} />`:s(m!=null?m:f,[!p&&Gt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${ue} items=${p} alone
        /></g>`])}function c({at:u,to:f,gain:m},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===u).length,[$,A]=m?[-44,8]:[-34+24*p,-24-12*p];return s(u!=null?u:f,l`<g class="order ${o}" transform="translate(${$} ${A})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(u=>u.kind==="drift"&&i(u))} ${r.map(a)}
      ${r.map(u=>u.kind==="rotate"&&i(u))}
      ${r.map(u=>l`<${sa} board=${e} way=${u} />`)}
      ${r.map(u=>{var f;return Object.keys((f=u.cost)!=null?f:{}).length>0&&u.at&&l`<${eo} ...${{board:e,game:t}} way=${{to:u.at,...u}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Zf({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let u=`trail colour-${t[s]}`,f=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return f?l`<${Ne} ...${{board:e,to:i,side:a,look:u}} path=${f} />`:l`<${Ot} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Gt(u)}<//
    >`})}var Jf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var td=["pointerup","touchend","click","keydown","visibilitychange"];function mr(e){let t=()=>{document.hidden||e()};return td.forEach(n=>document.addEventListener(n,t,!0)),()=>td.forEach(n=>document.removeEventListener(n,t,!0))}var _A=6;function ed(e){let t=Ln().awake!=="off"&&e;_(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?bA():kA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=mr(s);return()=>(r(),o())},[t])}function bA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function kA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(Jf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>_A&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function nd({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var MA=60;function od({colour:e}){let t=Array.from({length:MA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>vt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var SA=["cheer","heart","gasp","laugh","bear"],EA=.618;function Qo({client:e,table:t}){return SA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!Dn(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${vn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function sd({table:{reactions:e,view:t},aside:n}){var s,r;let o=O((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*EA%1)}%`}}
            >${c!==void 0&&l`<${et} of=${t} seat=${c} />`}<${vn}
              name=${i}
          /></span>`)}
  </div>`}var se=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[pr,hr,Ko,Sn,rd]=[523,659,784,1047,1175],id={turn:se([Ko,rd],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>se([Ko,Sn,rd],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:se([Sn,Sn,Sn,Sn],.16,{wave:"square",seconds:.08,volume:.07}),step:se([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...se([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...se([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:se([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:se([pr,hr,Ko,Sn],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...se([pr,pr,hr,Ko,hr],.14,{wave:"triangle",seconds:.25,volume:.2}),...se([pr,hr,Ko,Sn],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>se([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:se([220,165],.1,{wave:"square",seconds:.16,volume:.07})},CA=.008;function ad(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,u]=[e.currentTime+r,e.currentTime+r+i],[f,m]=n==="noise"?BA(e,i):IA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,u),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+CA),h.gain.exponentialRampToValueAtTime(a/50,u),m.connect(h),h.connect(e.destination),f.start(c),f.stop(u)}}function IA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function BA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var cd,OA=(cd=window.AudioContext)!=null?cd:Reflect.get(window,"webkitAudioContext"),$r=new EventTarget,xt;function ra(){xt&&String(xt.state)==="interrupted"&&(xt.close(),xt=void 0),xt||(xt=new OA,xt.onstatechange=()=>$r.dispatchEvent(new Event("change")),$r.dispatchEvent(new Event("change"))),xt.resume().catch(()=>{})}mr(ra);function ld(){let[e,t]=y((xt==null?void 0:xt.state)==="running");return _(()=>{let n=()=>t((xt==null?void 0:xt.state)==="running");return n(),$r.addEventListener("change",n),()=>$r.removeEventListener("change",n)},[]),Ln().sound!=="off"&&!e}function De(e){(xt==null?void 0:xt.state)==="running"&&it.sound!=="off"&&ad(xt,id[e])}var LA=["missed","block"];function ud(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Ye(e),kn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;Ar(n.code,o,()=>{let u=o[o.length-1];u&&n.game&&!i&&Bf(t,n.game,u).forEach(De)}),Ar(n.code,i,()=>i&&De("win")),Ar(n.code,s,()=>s&&LA.includes(s.kind)&&De(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;Ar(n.code,a,()=>a&&De("stakes"))}function Ar(e,t,n){let o=O("");_(()=>{o.current===e&&n(),o.current=e},[e,t])}function fd(e){if(!e||z("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var ia=[45e3,12e4,24e4],dd=[3e4,1e4],md=900;function Yo({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function pd(e,t){let[{clocks:n},o]=[e,Yo(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=dd.map(i=>s-i).filter(i=>i>md);return r.length<dd.length?[md,...r]:r}var TA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},hd=["pointerdown","keydown"];function ca(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});_(()=>{o!==void 0&&aa("turn")},[o]);let s=o!==void 0&&o===Yo(t);$d(e,t,s,aa),_(()=>{if(!s)return;let r=()=>la(ia,()=>aa("again")),i=r(),a=()=>(i(),i=r());return hd.forEach(c=>addEventListener(c,a,!0)),()=>{i(),hd.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function jM(e,t){let[n,[o,s]]=[Yo(t),y(-1)];return $d(e,t,!0,De),_(()=>{if(n===void 0)return;let r=la(ia.slice(0,1),()=>(De("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function $d(e,t,n,o){var s;_(()=>la(n?pd(t,e.now()):[],()=>o("low")),[n,Yo(t),(s=t.clocks)==null?void 0:s.running])}function la(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function aa(e){var t,n;De(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,TA[e]))}var Ad=12,NA=9,DA=38;function da({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Ye(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let u=a||s.seats.length>0?void 0:kn(e),f=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${f!==void 0&&l`<${RA} board=${n} journeys=${r.journeys} colour=${o.colours[f]} />`}
    ${(u==null?void 0:u.goal)==="win"&&yd(n,c,u.seat).map($=>l`<g transform=${X($)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(u==null?void 0:u.step_count)===o.step_count&&l`<${gd} board=${n} way=${(p=u.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${PA(n,c,i)}</g
      >`}
  </g>`}function RA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*NA,i=o.map(c=>D(e,c)).map(({x:c,y:u})=>({x:c+r/2,y:u+r})),a=at(zA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${ma(i[0],s+1)}
    </g>`})}function zA(e){let[t,n=t]=e.slice(-2),o=DA/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function PA(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>D(e,m)),[c,u]=[a[0],a[a.length-1]],f=m=>l`<polyline class="streak ${m}" points=${at(a)} />`;switch(n){case"win":case"camp":return[f("gold"),En(u,"gold"),n==="win"&&gr(u,"cup")];case"bear":return[f("alarm"),En(u,"alarm"),ua(c,u,"bear")];case"chase":case"chase_over":return[f("alarm"),En(u,"alarm"),a.map(({x:m,y:h},p)=>ma({x:m-32,y:h-32},p+1))];case"flight":return[f("alarm"),En(u,"foam"),gr(c,"paw")];case"airlift":return[f("air"),En(c,"alarm"),ua(c,u,"helicopter")];case"ride":return[f("foam"),En(u,"foam"),ua(c,u,"wave")];case"block":return yd(e,t,s).slice(0,1).map(m=>[En(m,"alarm"),gr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>gr(D(e,m),"crown"));case"missed":return l`<${gd} board=${e} way=${i} />`}}function gd({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>D(e,h));if(a.length===0)return null;let[c,[{x:u,y:f}]]=[at(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${X(a[a.length-1])} />
      ${t.length>1&&ma({x:u-30+34*m,y:f-30},i+1)}
    </g>`})}var yd=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>D(e,o)).sort((o,s)=>o.x-s.x),ma=(e,t)=>l`<g transform=${X(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,En=(e,t)=>l`<g transform=${X(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Ad},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Ad})" />`)}
    </g></g
  >`,fa=({x:e,y:t})=>({x:e,y:t-44}),gr=(e,t)=>l`<g transform="${X(fa(e))} scale(0.75)"
    ><g class="popping"><${qs} name=${t} /></g
  ></g>`,ua=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":Me(fa(e)),transform:Me(fa(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${qs} name=${n} /></g
  ></g>`;var wd=()=>ld()&&l`<${ut} glyph="silence" label=${d("broadcast.sound")} onClick=${ra} />`;function pa({client:e,table:t}){let[n,o]=y(!1),s=$e(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${wd} />`}
    ${Dn(t,"say")&&!s&&l`<${ut} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${UA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function UA({client:e,table:t,close:n}){let o=O(null);return _(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:u})=>(r==null?void 0:r.contains(u))||n(),a=["pointerdown","focusin"];return a.forEach(u=>addEventListener(u,i,!0)),()=>{a.forEach(u=>removeEventListener(u,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${Qo} ...${{client:e,table:t}} />
    <${ut} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function vd({client:e,table:t,rewind:n}){var g;let{view:o,role:s}=t;Tf(e,t),ud(t);let r=Ye(t,n),[i,a]=[s.seats.length>0,(g=o.result)==null?void 0:g.winner],c=r&&o.result&&!n.past,u=s.seats.length===1&&s.seats[0]===a;function f(){var v;if(c)return{...to(t),...u&&{text:d("ending.you_won")}};if(n.past)return r&&Mn(o,r);let w=(v=kn(t))==null?void 0:v.goal;return r||w==="win"||w&&!i?to(t):void 0}let m=t.story.awards.map(fd),h=s.seats.length===1&&m[s.seats[0]],p=(w,v)=>{var M;return{...w,player:void 0,note:(M=m[wn(o)[v]])==null?void 0:M.title}},$=f(),A=c&&a!==void 0&&(u||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${($==null?void 0:$.text)&&$.kind!=="hope"&&l`<${jo} key=${$.text} ...${{view:o,caption:$}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${$==null?void 0:$.text}</p>
    <div class="over-the-page">
      <${sd} table=${t} aside=${i&&!o.result} />
      ${c&&wn(o).length>0&&l`<div class=${U({ceremony:!0,ours:u})} aria-hidden="true">
          <h2><bdi>${$==null?void 0:$.text}</bdi></h2>
          ${h&&l`<p class="own-award"><strong>${h.title}</strong> ${h.feat}</p>`}
          <${Zn} rows=${Qs(o).map(p)} />
        </div>`}
      ${A&&l`<${od} colour=${o.colours[a]} />`}
    </div>
  `}var FA=["opens","prepares"];function xd(e,{view:t,steps:n},o,s){var h,p,$;let[r,i]=y(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),u=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:A},g)=>A===a.steps[g].step),f=r&&r.undos===t.undos&&(c===0||u);async function m(){let A={count:o,undos:t.undos};i(A);let g=await e.query({type:"advise",table:t.code,step_count:o});i(w=>w===A?{...A,answer:g}:w)}return _(()=>{r&&!f&&i(null)},[r,f]),_(()=>{s&&m()},[s&&o]),{ask:m,asked:!!f,answer:f?r.answer:void 0,done:c,line:f&&(($=a==null?void 0:a.choices)==null?void 0:$.slice(c))||[]}}function yr({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);_(()=>{var f;r&&((f=c.current)==null?void 0:f.scrollIntoView({block:"nearest"}))},[r]);function u(){if((r==null?void 0:r.type)==="refused")return At(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let f=r.steps.slice(i).map(m=>{var h,p;return Zl(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:f.join(d("list.clause"))})}${" "}<strong
        >${WA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${u()}</p>`:l`<button onClick=${o}>${a}</button>`}function WA({seats:e},t=[]){let n=t.filter(({kind:o})=>z("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${FA.includes(o)&&!i?".free":""}`,{to:s,name:S(e[r]),items:Ut(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var wr=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),no=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,vr=(e,{percents:t=[]})=>ct(t.map((n,o)=>`${S(e.seats[o])} ${n}%`));var[ha,Cn,_d,$a,Aa]=[300,84,30,9,14],jA=7;function bd({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var $;let r=t.length-1,i=A=>A/(r||1)*ha,a=A=>(1-A)*Cn,c=wr(t,o),u=i(1),f=($=[1,2,5,10,20,50,100].find(A=>r/A<=jA))!=null?$:100,m=t.flatMap(({seat:A},g)=>A!==void 0&&no(t,g)%f===0?g:[]);function h(A){var k;let g=t.map(L=>L.step_count),[w,v]=[g.filter(L=>L<o).pop(),g.find(L=>L>o)],M={ArrowLeft:w,ArrowDown:w,ArrowRight:v,ArrowUp:v,Home:g[0],End:g[r]};A.key in M&&(A.preventDefault(),s((k=M[A.key])!=null?k:o))}let p=A=>l`
    <g class="colour-${e.colours[A]}">
      <polyline
        points=${t.map(({chances:g},w)=>`${i(w)},${a(g[A])}`).join(" ")}
      />
      <use
        href="#${zt(e,A)}"
        transform="translate(${i(c)} ${a(t[c].chances[A])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-_d} ${-$a} ${ha+_d+$a} ${Cn+$a+Aa}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:no(t,c)})}: ${vr(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:A,seat:g},w)=>g!==void 0&&n.includes(A)&&l`<rect class="turning" x=${i(w-1)} width=${u} height=${Cn} />`)}
      ${[0,.5,1].map(A=>l`<path class="level" d="M0 ${a(A)}H${ha}" /><text x="-6" y=${a(A)+3}>${A*100}%</text>`)}
      <text x="-6" y=${Cn+Aa-2}>${d("study.turn")}</text>
      ${m.map(A=>l`<text class="tick" x=${i(A)} y=${Cn+Aa-2}>${no(t,A)}</text>`)}
      <path class="now" d="M${i(c)} 0V${Cn}" />
      ${e.seats.map((A,g)=>p(g))}
      ${t.map(({step_count:A},g)=>l`<rect class="target" x=${i(g)-u/2} width=${u} height=${Cn} onClick=${()=>s(A)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map((A,g)=>{var w;return l`<li><${et} of=${e} seat=${g} /><bdi>${S(A)}</bdi>${(w=t[c].percents)==null?void 0:w[g]}%</li>`})}
    </ul>
  `}function kd(e,{view:t}){var i,a;let[n,o]=y(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return _(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(u=>u.type==="analysis"&&o(u))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function Md({view:e,analysis:{standings:t},count:n}){var r;let o=t[wr(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${vr(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${et} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function ga({standings:e,turning_points:t}){return t.map(n=>{var f;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,u]=[(f=s.percents)==null?void 0:f[a],r[a]];return{start:s.step_count,turn:no(e,o),seat:i,swung:a,from:c,to:u}})}function Sd({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=ga(t).map(({start:i,turn:a,seat:c,swung:u,from:f,to:m})=>{let[h,p]=[S(e.seats[c]),S(e.seats[u])],$={turn:a,player:h,name:p,before:`${f}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${et}
            of=${e}
            seat=${c}
          />${d(c===u?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${bd} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}function oo({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}var HA={win:"star tent me",home:"tent west me",bear:"rival west bear",shoo:"west bear me",flee:"west me bear",walk_west:"floe west me",climb_west:"west rope me",swim_west:"floe west swimmer",island:"crag west me",set_out:"west me hut",lead:"west west me",catch_up:"me west me",ride_west:"west rider",ride_east:"rider east",ride_north:"north rider",ride_south:"south rider",sidestep:"north me south",step_back:"me east",fish:"fish fish me",stock:"loot plus me",block:"jag rival",draw:"plus floe",pave:"floe floe me",wait:"clock me",place_north:"north floe",place_middle:"east floe west",place_south:"south floe",place_west:"tent floe",place_east:"floe hut",start_north:"north me hut",start_middle:"me hut",start_south:"south me hut",fly_north:"north hut bear",fly_middle:"east hut bear",fly_south:"south hut bear"},Ed=["north","east","south","west"],GA={bear:.85,tent:.85,hut:.9,crag:.75},qA=42;function Cd({view:e,seat:t,suggestion:{idea:n,choices:o}}){var c;let s=(u,f,m=0)=>l`<use href="#${u}" transform="translate(0 ${m}) scale(${f})" />`,r=zt(e,t);function i(u){var f,m,h,p;switch(u){case"me":return s(r,.9,4);case"rival":return s(zt(e,(f=n.seat)!=null?f:t),.9,4);case"rider":return[s("floe",1.7,5),s(r,.75,0)];case"swimmer":return[s(r,.9,7),l`<path class="wave" d="M-21 8q5-7 10 0t11 0 11 0 10 0v22h-42z" />`];case"jag":return[s("floe",1.4),l`<path class="jag" d="M8-20l8 6-7 7 9 7-9 7 7 7-8 6" />`];case"loot":return s(Object.keys((h=(m=o.find(({gain:$})=>$))==null?void 0:m.gain)!=null?h:{})[0],1.4);case"star":return l`<path class="star" d="M0-19 5-6l14 1L8 4l4 14L0 10l-12 8 4-14-11-9 14-1z" />`;case"plus":return l`<path class="sign" d="M-9 0H9M0-9V9" />`;case"clock":return l`<path class="sign" d=${ve("clock")} transform="scale(1.5)" />`;default:return Ed.includes(u)?l`<path
          class="sign"
          d=${ve("arrow")}
          transform="rotate(${90*Ed.indexOf(u)}) scale(1.4)"
        />`:s(u,(p=GA[u])!=null?p:1.35,u==="tent"?5:0)}}let a=((c=HA[n.kind])!=null?c:"me").split(" ");return l`
    <svg class="idea-picture" viewBox="-70 -26 140 52" aria-hidden="true">
      ${a.map((u,f)=>l`<g transform="translate(${qA*(f-(a.length-1)/2)} 0)">${i(u)}</g>`)}
    </svg>
  `}var Id=(e,{seats:t},{kind:n,seat:o=0})=>d(`${e}.${n}`,{name:S(t[o])}),xr=(e,{idea:t})=>Id("idea",e,t);function Bd(e,{deeds:t,choices:n}){let o=t.filter(({kind:c})=>c!=="end"||t.length===1).map(c=>Id("deed",e,c)),[s,r]=[o.slice(0,-1).join(d("guide.comma")),o[o.length-1]],i=c=>n.reduce((u,{cost:f})=>{var m;return u+((m=f==null?void 0:f[c])!=null?m:0)},0),a=["rope","fish"].map(c=>[c,i(c)]).filter(([,c])=>c);return[d(s?"guide.story":"guide.story.short",{first:s,last:r}),a.length>0&&d("guide.cost",{items:Ut(Object.fromEntries(a))}),n.some(({airlift:c})=>c)&&d("guide.airlift")].filter(Boolean).join(" ")}var Od=(e,t)=>ct(t.map(n=>xr(e,n)));var QA=["move","flee","station","airlift"];function Ld(e,t){let{table:n,guide:o}=e,{active:s,shown:r,suggestions:i,playing:a}=o;if(!n.role.seats.some(u=>n.view.seats[u].guide))return{};let c=s&&l`<${KA} ...${e} />`;if(!r){let u=i&&d("guide.offered",{ideas:Od(n.view,i)}),f=d(t&&!e.game.setup?"guide.pick.first":"guide.pick"),m=u&&l`${f} <span class="unseen">${u}</span>`;return{guide:{cards:c,invitation:m}}}return{guide:{cards:c},choices:[],newcomer:void 0,words:[d("guide.shown",{idea:xr(n.view,r)}),Bd(n.view,r)],marks:()=>!a&&l`<${XA} ...${e} suggestion=${r} />`,row:l`
      <button class="primary" disabled=${a} onClick=${o.play}>
        <span class="face"><${H} name="play" /> ${d("guide.play")}</span>
      </button>
      <button class="plain" disabled=${a} onClick=${()=>o.pick()}>
        ${d("guide.by_hand")}
      </button>
    `}}function KA({table:{view:e},game:t,guide:n}){var c;let{suggestions:o,shown:s,playing:r}=n;YA(n);function i(u,f){var p,$;let[m,h]=[xr(e,u),u===s];return l`
      <button
        key=${f}
        class=${U({idea:!0,shown:h})}
        data-idea=${u.idea.kind}
        aria-label=${h?d("guide.play.named",{idea:m}):m}
        aria-keyshortcuts=${f+1}
        disabled=${r}
        onClick=${()=>n.press(u)}
      >
        <${Cd} ...${{view:e,suggestion:u}} seat=${($=(p=t.decision)==null?void 0:p.seat)!=null?$:t.turn} />
        <span class="idea-title">${m}</span>
        ${h&&!r&&l`<span class="idea-play"><${H} name="play" /></span>`}
      </button>
    `}let a=n.failed?l`<button onClick=${n.ask}>${d("guide.failed")}</button>`:l`<p>${d("guide.thinking")}</p>`;return l`
    <div class="ideas" role="group" aria-label=${d("guide.label")}>
      ${(c=o==null?void 0:o.map(i))!=null?c:a}
    </div>
  `}function YA({suggestions:e,shown:t,pick:n,press:o}){rt(()=>{let s=({target:a},c=".hex")=>a instanceof Element&&a.closest(c);function r(a){if(a.repeat||a.ctrlKey||a.metaKey||a.altKey||s(a,"input")||document.querySelector("dialog"))return;let u=oo(a),f=e==null?void 0:e[Number(u)-1];f?o(f):t&&(u==="Escape"||u.startsWith("Arrow")&&s(a))&&n()}let i=a=>t&&s(a)&&n();return addEventListener("keydown",r,!0),addEventListener("pointerdown",i,!0),()=>{removeEventListener("keydown",r,!0),removeEventListener("pointerdown",i,!0)}})}function XA({table:{board:e,view:t},game:n,suggestion:{choices:o}}){var m,h,p;let{drawn:s,seat:r=0}=(m=n.decision)!=null?m:{},i=o.find(({kind:$})=>$==="place"),a=o.filter(({kind:$})=>QA.includes($)).pop(),c=o.filter(({kind:$})=>$==="divert").pop(),u=o.map($=>({...$,cost:void 0})),f=o.flatMap(({at:$,to:A,path:g=[]})=>[$,A,...g]).filter(Boolean);return l`
    ${f.length>0&&!((h=n.decision)!=null&&h.at)&&l`<${oa} ...${{board:e,lit:f}} />`}
    ${s&&l`<${Ot} board=${e} hex=${i==null?void 0:i.to}>
        <${St} board=${e} id=${s.id} degrees=${((p=i==null?void 0:i.turned)!=null?p:0)*60} />
        <${ue} items=${s.items} />
      <//>`}
    <${Ot} board=${e} hex=${a==null?void 0:a.to}>
      <use class="arriving" href="#${zt(t,r)}" />
    <//>
    <${Ot} board=${e} hex=${c==null?void 0:c.to}><use class="arriving" href="#bear" y="10" /><//>
    <${dr} ...${{board:e,game:n}} line=${u} />
  `}var VA=600;function Td(e,t,n){var A,g;let{code:o,revision:s,seats:r,clocks:i}=t.view,[a,c]=y({revision:-1}),f=n!==void 0&&!!r[n].guide&&$e(t).some(({kind:w})=>w!=="end"),m=a.playing||f&&a.revision===s?a:{revision:s};async function h(){let w={revision:s};c(w);let v=await e.query({type:"suggest",table:o,revision:s});c(M=>M===w?{revision:s,answer:v}:M)}_(()=>{f&&!a.playing&&h()},[f,s,a.playing]);async function p(){var w;if(!(!m.shown||m.playing||e.state.pending)){c({...m,playing:!0});for(let[v,{step:M,kind:k}]of m.shown.choices.entries())if(v>0&&k!=="end"&&!i&&await ZA(),!(((w=e.state.table)==null?void 0:w.view.code)===o)||!await e.decide({revision:s+v},M))break;c({revision:-1})}}let $=w=>m.playing||c({...m,shown:w});return{active:f||!!m.playing,suggestions:((A=m.answer)==null?void 0:A.type)==="suggestions"?m.answer.suggestions:void 0,failed:((g=m.answer)==null?void 0:g.type)==="refused"&&m.answer.code!=="stale",shown:m.shown,playing:!!m.playing,ask:h,pick:$,play:p,press:w=>w===m.shown?p():$(w)}}var ZA=()=>new Promise(e=>setTimeout(e,VA));var JA=600;function Nd({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=qt(()=>{let i=Math.max(e.length-JA,gn(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>xe(a)).reverse().map(({played:a,count:c})=>{var f;let u=(f=a.seat)!=null?f:0;return l`
          <li
            key=${c}
            class=${U({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${et} of=${t} seat=${u} />
            <span><bdi>${yn(t,a,c)}</bdi> ${Xn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,it.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var tg=900,[eg,ng]=[1600,2600];function Dd(e,{view:t,steps:n}){let[o,s]=y(1/0),[r,i]=y(null),[a,c]=y(!1),[u,f]=y(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=w=>s(w<t.step_count?w:1/0);function $(w,v){let M=w;for(;M>0&&n[M-1]&&!xe(n[M-1]);)M+=v;return Math.max(M,0)}let A=()=>Math.max($(h+1,1),gn(t,n)),g=()=>$($(h,-1)-1,-1);return _(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let w=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(v=>w&&v.type==="past"&&i(v)),()=>{w=!1}},[m||h,t.undos]),_(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let w=u&&A()>u.to,v=w?ng:h===(u==null?void 0:u.from)?eg:tg,M=setTimeout(()=>p(w?1/0:A()),v);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:A,earlier:g,go:(w,v=!1)=>(p(w),c(v),f(null)),replay:(w,v)=>(p(w),c(!0),f({from:w,to:v}))}}function Rd({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${ut} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${ut}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${Pt(c=>r(Number(c)))}
      />
      <${ut}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function _r(e,t,n,o){let s=ya(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return va(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function zd(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return va(e,{...t,x:o,y:s})}function wa(e,t,{x:n,y:o}){return va(e,{...t,x:n-t.width/2,y:o-t.height/2})}function va(e,t){return{...t,x:ya(t.x,e.x,e.x+e.width-t.width),y:ya(t.y,e.y,e.y+e.height-t.height)}}var ya=(e,t,n)=>Math.min(Math.max(e,t),n);var ba=8,og={x:.5,y:.5};function Ud(e){let[t,n]=y(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[u,f]=[o.points.get(c.pointerId),xa(c)],m=(p=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:p[1];if(!u||!(m||s)||!o.dragged&&!m&&_a(u,f)<ba)return;o.dragged=!0,o.points.set(c.pointerId,f);let h=c.currentTarget.getBoundingClientRect();if(m){let $=_a(f,m)/Math.max(_a(u,m),1);n(A=>_r(e,A,$,Pd(h,m)))}else{let $={x:(f.x-u.x)/h.width,y:(f.y-u.y)/h.height};n(A=>zd(e,A,$))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,xa(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let u=Pd(c.currentTarget.getBoundingClientRect(),xa(c));n(f=>_r(e,f,Math.exp(-c.deltaY/300),u))}},look:c=>n(u=>wa(e,u,c)),showAll:()=>n(e),toggle:c=>n(s?e:wa(e,_r(e,e,2,og),c))}}var xa=e=>({x:e.clientX,y:e.clientY}),_a=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Pd=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var Fd=["keydown","contextmenu","blur"];function Wd(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=y(void 0),u=O(null),f=O(void 0),m=O(!1);function h({clientX:A,clientY:g,currentTarget:w}){let v=w.getBoundingClientRect(),M=t.width/v.width;return{x:t.x+(A-v.x)*M,y:t.y+(g-v.y)*M}}function p(){var A;(A=f.current)!=null&&A.over&&r(),f.current=void 0,c(void 0)}return rt(()=>{if(!a)return;let A=()=>(f.current=void 0,c(void 0)),g=w=>w instanceof KeyboardEvent&&w.key!=="Escape"||A();return Fd.forEach(w=>addEventListener(w,g)),()=>(Fd.forEach(w=>removeEventListener(w,g)),A())},[a,n]),{carried:a,piece:u,handlers:{onPointerDown(A){p(),m.current=!1;let g=Vr(e,h(A));A.isPrimary&&!A.button&&o(g)&&(f.current={down:A,from:g})},onPointerMove(A){var V;if(!f.current)return;if(!A.buttons)return p();A.stopPropagation();let{down:g,from:w,over:v}=f.current,M=Math.hypot(A.clientX-g.clientX,A.clientY-g.clientY);if(!v&&M<ba)return;let k=h(A),L=f.current.over=Vr(e,k);(V=u.current)==null||V.setAttribute("transform",X(k)),v?L!==v&&r(L,!0):(A.currentTarget.setPointerCapture(A.pointerId),m.current=!0,c(w),s(w))},onPointerUp(A){let[{from:g="",over:w=""}={},{x:v,y:M}]=[f.current,h(A)],k=v>t.x&&v<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),w&&w!==g&&k&&i(g,w)},onPointerCancel:p,onClickCapture(A){m.current&&A.detail&&A.stopPropagation()}}}}function jd({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(u=>{var p;let f=i.find(({at:$})=>$===u),{spin:m,side:h="N"}=(p=n.find(({step:$})=>$===(f==null?void 0:f.step)))!=null?p:{};return l`<${Ot} ...${{board:e,hex:u}}
        >${Gt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${ve(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${Mt(h)})" /></g
      ><//>`});let a=(c=i.find(({at:u,step:f})=>s?f===s.step:u===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${Ot} board=${e} hex=${a.to}>${Gt("opened")}<//>
    <${Ne} board=${e} ...${a} look="opened" />
    <${eo} ...${{board:e,game:t,way:a}} />
  `}function Hd({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:sg,[c,u]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>D(e,h)),f=ve("close");return l`
    ${s&&l`<${Ne} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${eo} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${X({x:(c.x+u.x)/2,y:(c.y+u.y)/2})}>
      <circle r="14" /><path d=${f} transform="scale(0.8)" />
    </g>
  `}var sg={};var Gd={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},rg={n:1,p:-1};function qd(e,t,n,o){var a;if(o in Gd){let[c,u]=Gd[o],f=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+u);return e.includes(f)?f:n}let s=rg[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var ig=Kt(50);function Qd({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:u,preview:f,look:m,why:h}=r,p=Object.keys(e.hexes),[$,A]=y(p[Math.floor(p.length/2)]),g=O(null),w=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:u},v=jf(w.choices,w.selection),M=Ht(w.choices,w.selection),{carried:k,piece:L,handlers:V}=Wd(e,i.sight,t.revision,r),[Q,G]=ag(),K=i.sight.width/i.sight.height,q=Math.floor(Math.min(G.width,G.height*K));function C(N){var Y;if(N.ctrlKey||N.metaKey||N.altKey)return;let E=qd(p,v,$,oo(N));if(E)((Y=g.current)==null?void 0:Y.querySelector(`[data-hex="${E}"]`)).focus(),i.look(D(e,E)),r.onPoint(E);else if(N.key==="Enter"||N.key===" ")r.onTap($);else return;N.preventDefault()}let R=({pointerType:N,target:E})=>N==="mouse"&&!k&&r.onPoint(E.dataset.hex);function F(){var Y,$t;let N=k&&(!r.walking||(f==null?void 0:f.kind)==="drift")&&n.floes[k];if(N)return l`<${St} board=${e} id=${N.id} degrees=${N.turned*60} />`;let E=`#${zt(t,($t=(Y=n.decision)==null?void 0:Y.seat)!=null?$t:0)}`;return k&&l`<use href=${E} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${Q} class="board-area" style=${{"--shape":K}}>
      <div
        class=${U({board:!0,looking:m})}
        style=${{width:`${q}px`,height:`${Math.round(q/K)}px`,"--legible":Ru(i.sight,q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Xs}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${Vf}
            ...${{board:e,game:n,preview:f,...w}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${u.missed&&l`<${Hd} ...${{board:e,game:n,why:h}} hex=${u.missed} />`}
          ${c}
          ${!m&&!u.missed&&l`<${jd} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${g}
          viewBox=${Uo(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:C,onPointerOver:R,...V}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>{var E;return l`
              <polygon
                key=${N}
                class=${U({hex:!0,marked:v.has(N)})}
                data-hex=${N}
                points=${ig}
                transform=${X(D(e,N))}
                role="button"
                tabindex=${N===$?0:-1}
                aria-label=${Yl(e,n,t.seats,N,M.filter(({to:Y})=>Y===N),{looking:!!m,leading:!!((E=u.leading)!=null&&E.includes(N))})}
                onFocus=${()=>A(N)}
                onClick=${Y=>r.onTap(N,Y)}
              />
            `})}
          <g ref=${L} class="carried">${F()}</g>
        </svg>
      </div>
    </div>
  `}function ag(){let e=O(null),[t,n]=y({width:0,height:0});return rt(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Kd(e,t,n){let[o,s]=y(void 0),r=n&&`${n.at} ${n.seat}`;return _(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(u=>{i&&u.type==="sight"&&s({key:r,ways:u.ways.filter(({kind:f})=>f===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function Yd(e,t,n){let[o,s]=y({revision:-1,leads:[]}),r=o.revision===t;return _(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function Xd({board:e,view:{revision:t},role:n},o,s,r){var Vt,de,me,Zt,re;let i=s.length>0,a=(de=i?(Vt=o.decision)==null?void 0:Vt.seat:n.seats[0])!=null?de:0,c=i&&((me=o.decision)==null?void 0:me.kind)==="turn",u=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],f={revision:t,selection:Wf(o,u)},[m,h]=y({...f,revision:-1}),p=m.revision===t&&i?m:f,{origin:$,half:A}=p.selection,g=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),w=g.length>0&&!s.some(ur),v=g.includes($)&&A!=="explorer",M=Yd(r,t,w||v),k=w?M==null?void 0:M.map(({at:B})=>B):void 0,L={...p.selection,leading:k},[V,Q]=y(void 0),G=V&&cg(o,V)?V:void 0;rt(()=>Q(void 0),[i]),rt(()=>{G||Q(void 0)},[G]);let K=Kd(r,o,G),q=K!=null?K:[],C=G&&{...G,target:(Zt=q.find(({to:B})=>B===G.target))==null?void 0:Zt.to},R=B=>(Q(void 0),h({...f,selection:B})),F=B=>B!==p.preview&&h({...p,preview:B});function N(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function E(B,dt){let gt=await r.explain(B.origin,dt);h(yt=>yt.selection===B?{...yt,why:gt}:yt)}let Y=(B,dt)=>r.look&&Hf(o,B,a,dt),$t=O(!1);function be(B,dt){if($t.current&&dt&&Uc(dt))return;if($t.current=!1,B===(C==null?void 0:C.at))return R(L),Q(Y(B,C));let gt=B!==(C==null?void 0:C.target)&&q.some(({to:Jo})=>Jo===B);if(C&&gt&&!u.includes(B))return Q({...C,target:B});if(!i)return Q(Y(B));if(C&&!Y(B))return R(L);let{play:yt,selection:Lt}=Zi(s,L,B);if(C&&(yt||Lt.target!==L.target))return Q(void 0);if($t.current=!!yt,yt)return N(yt);let ie=c&&!$,pe=Lt.missed&&(ie||B===L.missed)&&Y(B),ke=B===$&&!Lt.origin?Y(B,{seat:a}):void 0,Tt=pe||(ke==null?void 0:ke.seat)!==void 0&&ke,Re=Tt?Ve(Lt):Lt;R(Re),Tt&&Q(Tt),Lt.missed&&(!Tt||ie&&Tt.seat===void 0)&&E(Re,B)}return{selection:L,look:C,ways:q,peering:!!(C&&!K),why:p.why,barred:typeof p.why=="object"?(re=p.why.args.way)==null?void 0:re.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:w,leads:M,walking:C?C.seat!==void 0:A!=="floe"&&(u.includes($!=null?$:"")||Ht(s,L).some(({kind:B})=>B!=="drift")),onSelect:R,onPreview:F,onPlay:N,onTap:be,onCancel:()=>R(Ve(L)),onPoint(B,dt){let gt=dt?{...L,half:void 0}:L,yt=C||L.target?[]:Ht(s,gt);F(yt.find(({to:Lt,path:ie})=>ie&&Lt===B))},canLift:B=>u.includes(B)||s.some(({at:dt,to:gt})=>gt&&dt===B),onLift:B=>R(fr(s,L,B)),onDrop(B,dt){let gt=fr(s,L,B),{play:yt,selection:Lt}=Zi(s,{...gt,half:void 0},dt);if(yt)return N(yt);let ie={...gt,half:gt.half&&"explorer"},pe=Lt.target?{...ie,target:dt}:{...ie,missed:dt};R(pe),pe.missed&&E(pe,dt)}}}var cg=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Vd({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:u}=D(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${X({x:c+a*It*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${Ot} ...${{board:e,hex:i}}>${Gt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var Zd={x:-33,y:-45,width:66,height:90,rx:8},Jd=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,tm=()=>l`<g class="playing-card back">
    <rect ...${Zd} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,em=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${Zd} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${ue} items=${e} alone=${!e.bear} />
  </g>`;function nm({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Ro(e,{id:t,turned:o}),items:Ut(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${St} board=${e} id=${t} degrees=${o*60} /></g>
      <${Jd} />
      <g transform="translate(93 0) rotate(5)">
        <${tm} />
        <${em} card=${e.cards[n]} />
      </g>
    </svg>
  `}var lg=3;function br({table:{view:e},game:t},n,o){let[s,r]=ug(t,n,o);return d(`button.${s}`,{names:ct(r.map(i=>S(e.seats[i])))})}function om(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[u,f]=[Ut(a),Ut(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return ct([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),u&&d("action.pays",{items:u}),f&&d("action.gets",{items:f})].flatMap(p=>p||[]))}function ka({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function ug(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,u=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,f=n.length>lg?".brief":"";switch(o){case"divert":{let p=ka(e,t);return p.length>0?[p[0]===u?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${f}`,[]]}case"drift":{let p=e.explorers[u].includes(s)?"ride":"drift",$=!f&&fe(t)==="onward";return[r?$?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter(A=>A.kind===o).length===1,$=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${$}${f}`,[]]}case"rotate":return[`rotate.${i}${f}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${f}`,[]];default:return[o,[]]}}var fg=["move","take","fish"],dg=3;function sm({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,q;let{board:i,view:a}=e,{selection:c,look:u,leads:f=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,h=u||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:C})=>fg.includes(C)),$=Xe(n,c).sort((C,R)=>+(R.spin==="ccw")-+(C.spin==="ccw")),A=$.length>dg,g=(q=f.find(({at:C})=>C===c.origin))==null?void 0:q.step;function w(C){let{step:R,kind:F,airlift:N,path:E,spin:Y}=C,[$t,be]=[`${a.revision} ${R}`,()=>o.onPlay(C)],Vt=br({table:e,game:t},C,$),de=l`<${mg} ...${{table:e,game:t,choice:C,crowded:A}} /><span class="word"
        >${Vt}</span
      >`;if(F==="end"&&p)return l`<${Oe}
        key=${$t}
        step=${R}
        label=${de}
        question=${d("action.end.early")}
        onConfirm=${be}
      />`;let me=!N&&(c.target||R===g||F==="take"&&t.explorer_done||n.length===1),Zt=E||Y,re=()=>Zt&&o.onPreview(C),B=()=>Zt&&o.onPreview(),dt=f.some(gt=>gt.step===R);return l`
      <button
        key=${$t}
        class=${U({primary:me,grave:N,leading:dt,chase:F==="divert"})}
        data-step=${R}
        aria-label=${om(C,Vt)}
        title=${dt?d("button.leading"):void 0}
        onClick=${be}
        onPointerEnter=${re}
        onPointerLeave=${B}
        onFocus=${re}
        onBlur=${B}
      >
        ${de}
      </button>
    `}let v=(C,R)=>l`<${ut}
      class="square"
      glyph=${C}
      label=${d(`action.turn.${C}`)}
      onClick=${()=>o.onSelect(Go(c,R))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(Ji(c))}
    >
      ${M==="floe"?l`<${pt} name="floe" />`:l`<${et} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[L,V,Q]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],G=m&&l`<${nm} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!Q&&n.length===0?null:l`
    <div class="controls">
      ${G}${m&&n.length>0&&[v("ccw",-1),v("cw",1)]}
      ${$.map(w)}${k}
      ${Q?l`<button key=${V} class="plain way-back" onClick=${Q}>
              <${H} name=${L} /><span class="word">${d(V)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function mg({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:u=0,cost:f={},gain:m={},airlift:h,exposed:p}=o,[$,A]=[f,m].map(k=>Object.keys(k).length>0),g=ka(n,o),w=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${St} board=${e} id=${n.floes[i].id} degrees=${u*60} />
    </svg>`,v=c!=null?c:a?"arrow":!$&&!A&&"done",M=$&&!(s&&(A||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${H} name="warning" />`}
      ${r==="draw"?l`<${pt} name="floe" />`:v&&l`<${H} name=${v} turned=${a?Mt(a):0} />`}
      ${c&&w()}
      ${g.map(k=>l`<${et} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${qi} counts=${f} /></span>`}
      ${A&&l`<span>+<${qi} counts=${m} /></span>`}
    </span>
  `}var so=e=>document.querySelector(e),rm=()=>{var e;return(e=so('.hex[tabindex="0"]'))==null?void 0:e.focus()};function im({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);rt(()=>{var u;let i=document.activeElement===document.body&&!((u=r.current)!=null&&u.isConnected);s.current&&i&&rm();function a(f){var p;if(s.current=!0,f.target instanceof Element&&f.target.closest("input")||so("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:n,r:()=>so(".in-hand")&&t(Go(e,f.shiftKey?-1:1)),u:o,e:()=>{var $;return($=so('[data-step="end"]'))==null?void 0:$.click()},a:()=>{var $,A;return(A=($=so(".controls .primary, .extras .primary"))!=null?$:so(".controls button, .offer button, .extras button, .extras a"))==null?void 0:A.focus()},b:rm};(p=h[oo(f)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([f,m])=>addEventListener(f,m,!0)),()=>c.forEach(([f,m])=>removeEventListener(f,m,!0))})}function am({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${U({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${H} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function cm(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Xe(n,s);return c.length===1?d("advice.confirm"):d(_e(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&_e(n,"divert")!==_e(n,"flee")?d(_e(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[pg(Ht(n,s))]:hg(e):$g(e)).map(c=>d(c)).join(" ")}function lm(e){let{selection:t,preview:n}=e.picker,o=t.target?Xe(e.choices,t):[];if(o.length<2)return bi(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return bi(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:br(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var _e=(e,...t)=>e.some(({kind:n})=>t.includes(n));function pg(e){return e.length===0?"prompt.stranded":e.every(t=>fe(t)==="back")?"prompt.reach.back":"prompt.reach"}function hg({choices:e,picker:{selection:t,leads:n=[]}}){let o=Xe(e,t),s=_e(o,"drift","recycle");if(!_e(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function $g({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(_e(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>fe(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&_e(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:_e(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,_e(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var Ag=700;function um({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var q,C,R,F,N;let{table:c,game:u,choices:f,picker:m}=a,{why:h,look:p}=m,{view:$,role:A}=c,g=(R=(q=u.decision)==null?void 0:q.seat)!=null?R:(C=$.result)==null?void 0:C.winner,[w,v]=t!=null?t:wg(a),M=t||(F=u.decision)!=null&&F.at?w:n!=null?n:w,k=(typeof h=="object"?At(h):h)||lm(a),L=gg(e),V=!i&&f.length>0&&((N=u.decision)==null?void 0:N.kind)==="turn",Q=A.seats.map(E=>$.seats[E].out);function G(){if(L)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!p&&`${v} `,l`<span class="caution">${k}</span>`];if(p)return yg(a,p);if(!t&&!$.result&&Q.length>0&&Q.every(Boolean))return d(`prompt.out.${Q[0]}`);if(r===void 0||o&&f.length>0)return o||v;let E=d(`colour.${$.colours[r]}`);return d(g===r?"prompt.goal":"prompt.goal.waiting",{colour:E})}let K=L?l`<${H} name="clock" />`:g===void 0?l`<${pt} name="floe" />`:l`<${et} of=${$} seat=${g} />`;return l`
    <div class=${U({prompt:!0,acting:V})}>
      ${K}${V&&l`<${am} ...${{game:u,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${G()}</span>
        ${s&&!k&&!L&&l`${" "}<span class="tip"><${H} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function gg(e){let[t,n]=y(!1);return _(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),Ag);return()=>clearTimeout(o)},[e]),e&&t}function yg({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),u=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Ut(p));if(u.length>0){let p=u.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:$})=>$).map(({to:$})=>$!=null?$:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:S(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function wg(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ps(t);let i=S(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,u=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,f=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[u?`${f} ${d("prompt.next")}`:f,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?cm(e):""]}function fm(e,t){var p,$,A,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,u=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,($=s.look)==null?void 0:$.target].join(),f=O({});if(!t||i||a||s.why)return;if(f.current.moment!==u&&(f.current={}),f.current.tip)return f.current.tip;let m=(g=(A=I("tips"))==null?void 0:A.split(" "))!=null?g:[],h=vg(e).find(w=>!m.includes(w));return h&&j("tips",[...m,h].join(" ")),f.current={moment:u,tip:h},h}function vg({table:{board:e,view:t},game:n,choices:o,picker:s}){var u,f,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(f=(u=s.look)==null?void 0:u.at)!=null?f:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Ht(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:A})=>A==null?void 0:A.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([$,A])=>{var g;return A>((g=i.items[$])!=null?g:0)}).map(([$])=>`no_${$}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var xg=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function dm({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:u,advised:f,words:m,headline:h,remark:p,offers:$,guide:A,row:g,extras:w,marks:v,children:M}){var Lt,ie,pe,ke;let{board:k,view:L}=e,V=Xd(e,t,o,s),{selection:Q,look:G}=V;_(()=>{var Tt;(f==null?void 0:f.kind)==="place"&&V.onSelect({...Ve(Q),target:f.to,turned:(Tt=f.turned)!=null?Tt:0})},[f]);let K=Ud(qt(()=>kt(k),[k])),{kind:q,at:C}=(Lt=t.decision)!=null?Lt:{};_(()=>{q==="bear"&&C?K.look(D(k,C)):q!=="turn"&&o.length>0&&K.showAll()},[q,C,o.length>0]);let R=(ie=t.explorers[e.role.seats[0]])!=null?ie:[],F=(pe=G==null?void 0:G.at)!=null?pe:Q.origin,N=F!=null?F:R.find(Tt=>k.hexes[Tt].kind!=="camp"),E=l`<${ut}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(N?D(k,N):xg(K.sight))}
  />`,Y=o.length===1&&o[0].kind==="end"&&!s.undo,$t=O(-1);_(()=>{!Y||s.pending||$t.current===L.revision||($t.current=L.revision,V.onPlay(o[0]))},[Y,s.pending,L.revision]),im(V,s.undo);let be=((ke=t.decision)==null?void 0:ke.seat)===u&&(q!=="turn"||t.floe_done||t.explorer_done),Vt=F||be||t.setup||f?void 0:u,de=Vt!==void 0&&l`<${Vd} board=${k} team=${t.explorers[Vt]} colour=${L.colours[Vt]} />`,me={table:e,game:t,choices:o,picker:V},Zt=!!(Q.target||Q.origin&&!Q.fixed),re=p||!Zt&&(A==null?void 0:A.invitation),B=!!G||!re&&(!A||Zt),dt=fm(me,!!s.look&&!de&&!f&&B),{seats:gt}=e.role,yt=gt.length===1?gt[0]:gt.find(Tt=>{var Re;return Tt===((Re=t.decision)==null?void 0:Re.seat)});return l`
    <main class="match" data-revision=${L.revision} aria-busy=${s.pending}>
      <div class=${U({"one-screen":!0,"under-way":c,guided:A})}>
        ${i(E)}
        <${pf} ...${{table:e,game:t,now:r}} />
        <${Qd} ...${{board:k,view:L,game:t,latest:n,choices:o,picker:V,camera:K,own:yt}}>
          ${de}${v({...Q,origin:F})}
        <//>
        <section class=${U({decision:!0,ours:a})}>
          <${um}
            ...${{...me,words:m,headline:h,tip:dt}}
            remark=${re}
            compact=${!!(A!=null&&A.cards)&&!Zt}
            newcomer=${Vt}
            pending=${s.pending}
          />
          ${$}${!Zt&&(A==null?void 0:A.cards)}
          <${sm} ...${me} onUndo=${s.undo}>${g}<//>
        </section>
      </div>
      <div class="extras">${w}</div>
      <${rr} board=${k} game=${t} />
      ${M}
    </main>
  `}function mm({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,u=Df(e,t),f=e.may("branch")&&l`<${_g} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${f}
      ${a.game.decision&&e.may("advise")&&l`<${yr} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${f}</div>`,l`<${Ff} ...${{client:e,table:t,watching:o,review:u,rewind:s}} />`]}function _g({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[y(!1),Qt()];if(!s)return ft("study.branch",()=>r(!0));let c=u=>{let m=n.seats.includes(u)&&!e.identity.me&&t.seats[u].name||Ds(Rt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:u}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((u,f)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(f)}>
            <${et} of=${t} seat=${f} /><bdi>${S(u)}</bdi>
          </button>`)}
      ${ft("action.cancel",()=>r(!1))}
    </span>
  `}function pm({client:e,table:t,game:n,watching:o,top:s}){var Tt,Re,Jo,La;let{board:r,view:i,role:a,steps:c}=t,u=Dd(e,t),{past:f}=u,m=kd(e,t),h=!!(m&&ga(m).some(({start:mt})=>mt===(f==null?void 0:f.step_count))),p=xd(e,t,(Tt=f==null?void 0:f.step_count)!=null?Tt:i.step_count,h&&!!e.may("advise")),[[$,A],[g,w]]=[y(""),Fs(t)],[v,M]=y(!1),k=a.seats.find(mt=>{var Jt;return mt===((Jt=n.decision)==null?void 0:Jt.seat)}),L=Mi(c,k!=null?k:a.seats[0]);ca(e,t),ed(!i.result);let V=Td(e,t,k),Q={pending:e.state.pending,play:mt=>e.decide(i,mt),undo:!f&&a.seats.includes((Re=i.may_undo)!=null?Re:-1)?()=>e.decide(i):void 0,async explain(mt,Jt){let ts=await e.query({type:"explain",table:i.code,at:mt,to:Jt});return ts.type==="refused"?ts:""},look:(mt,Jt)=>e.query({type:"look",table:i.code,at:mt,seat:Jt,step_count:f==null?void 0:f.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(Jo=f==null?void 0:f.step_count)!=null?Jo:c.length,K=f?c.slice(Math.max(G-1,0),G):t.latest,q=K.filter(xe).slice(-3).map(mt=>`${yn(i,mt,G)} ${Xn(mt)}`);function C({origin:mt,target:Jt}){var Ta;if(p.line.length>0)return l`<${dr} board=${r} game=${(Ta=f==null?void 0:f.game)!=null?Ta:n} line=${p.line} />`;let ts=i.result?[]:c.slice(Math.max(L,gn(i,c))),Wm=mt||Jt?[]:f?K:ts;return l`<${Zf} board=${r} colours=${i.colours} steps=${Wm} />`}let R=i.result||L===c.length?0:L,F=a.seats.length>0&&!i.result,N=m&&!F&&l`<${Md} ...${{view:i,analysis:m}} count=${u.count} />`,E=[(!F||!u.live)&&l`<${Rd} ...${{rewind:u,from:R}} total=${i.step_count} />`,f&&N,l`<${mm}
      ...${{client:e,table:t,watching:o,rewind:u,advice:p}}
      game=${(La=f==null?void 0:f.game)!=null?La:n}
    />`,!f&&N],Y=f&&d("rewind.showing",{count:f.step_count,total:i.step_count}),$t=$e(t).length>0,be=!f&&$t&&!V.active&&e.may("advise"),Vt=be&&$e(t).length>1&&l`<${ut} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function de(){return f||i.result?null:F?k===void 0?Xl(i,c,Math.max(L,Mi(c))):be&&p.asked&&l`<${yr} ...${{table:t,game:n,advice:p}} />`:l`<${Xi} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function me(){return f?l`<button class="primary" onClick=${()=>u.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Uf} ...${{client:e,table:t,watching:o}} />`:!F&&l`<${Qo} ...${{client:e,table:t}} />`}let Zt=!i.result&&l`<${nr} ...${{client:e,table:t,watching:o}} />`,re=f?{game:f.game,choices:[],table:{...t,view:kg(i,f.step_count)},words:$t?[d("rewind.ours"),Y]:[Y,q.join(" ")]}:{game:n,choices:$e(t),advised:p.line[0],newcomer:F?bg(t,k):void 0},B=(mt,Jt)=>(u.go(mt,Jt),scrollTo(0,0)),dt=l`<${Nd}
    ...${{table:t,seen:L}}
    shown=${u.count}
    onPick=${B}
  />`,gt=l`<button class="plain" onClick=${()=>B(R,!0)}>
    <${H} name="play" />${d("rewind.play")}
  </button>`,yt=l`<${js} ...${{client:e,table:t,onSeen:w}} />`,Lt={moves:{title:d("table.moves"),content:[F&&gt,dt]},chat:{title:d("chat.title"),content:!v&&yt,unread:g},...m&&{study:{title:d("study.title"),content:l`<${Sd}
          ...${{view:i,analysis:m}}
          count=${u.count}
          onStep=${u.go}
          onPick=${B}
        />`}}},pe=(i.spectators>0||i.seats.some(({level:mt},Jt)=>!mt&&!a.seats.includes(Jt))||g>0)&&l`<${Ws} unread=${g} onClick=${()=>M(!0)} />`,ke=a.seats.length>0&&l`<${pa} ...${{client:e,table:t}} />`;return l`
    <${dm}
      ...${{table:t,latest:K,player:Q,extras:E,waiting:$t,offers:Zt,...re}}
      marks=${mt=>[C(mt),l`<${da} ...${{table:t,rewind:u}} />`]}
      remark=${de()}
      row=${me()}
      underWay=${F&&!f}
      top=${mt=>s([ke,pe,Vt,mt])}
      now=${()=>e.now()}
      ...${F&&!f&&Ld({table:t,game:n,guide:V},re.newcomer!==void 0)}
    >
      <${nd} panels=${Lt} picked=${$} onPick=${A} />
    <//>
    <${vd} ...${{client:e,table:t,rewind:u}} />
    ${v&&l`<${ot} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${yt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${f?"":q.join(" ")}</p>
  `}function bg({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function kg(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function hm(e,{name:t,has_pin:n}){let[o,s]=y(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${Mg} ...${{client:e,name:t,waiting:o,close:r}} />`]}function Mg({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=y(null);async function a(c){i(null);let u=await e.query({...n,current_pin:c});if(u.type==="refused")return i(u);s(),o()}return l`<${ot} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${An}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&At(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function R3({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=y(""),a=we(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],u=()=>i(""),[f,m]=hm(e,t),h=()=>e.identity.leave(t).then(()=>ce("./")),p=()=>f({type:"erase",token:n},h),$=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${ft("who.title",()=>i("who"))}${ft("account.rename",()=>i("rename"))}
      </div>
      <${Eg} ...${{own:t,confirmed:f}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map(A=>l`<${Cg} key=${A.device} ...${{client:e,own:t,device:A,confirmed:f}} />`)}
      </ul>
      <div class="actions">
        <${Ma} ...${{client:e,token:n}} />
        <${Ig} ...${{client:e,own:t}} />
        <${Oe}
          label=${d("account.sign_out")}
          question=${d($?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${jt("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${Sg} ...${{client:e,own:t,close:u}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Fi} ...${{client:e,close:u}} newcomer=${r==="other"} onChosen=${()=>ce("./")} />`}
  `}function Sg({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${ot} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ne}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function Eg({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[y(!1),y(!0)],c=!!t&&o;function u(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let f=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${An}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${u}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(f)}</span>
      ${t&&jt("account.drop_pin",()=>u())}
    </div>
  `}function Cg({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Wo(s)}),u=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Oe} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${u} />`}
  </li>`}function Ig({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Ma({client:e,token:t,link:n="./"}){let[o,s]=y(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[ft(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${_n}
        label=${d("account.device_link")}
        link=${ae(r,`${n}#player=${o}`)}
      />`]}function $m({client:e,table:{view:t,role:n},seat:o,close:s}){let[r,i]=[e.may("guide",o),!t.seats[o].guide];if(!r||t.status!=="playing")return null;async function a(){s(),await(r==null?void 0:r({guide:i}))&&n.seats.includes(o)&&j("unguided",i?"":"on")}return l`<button onClick=${a}>${d(i?"guide.on":"guide.off")}</button>`}var Sa=(e,t)=>e&&(()=>(t(),e()));function Am(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:u,event:f,spectators:m,spectators_muted:h}=n.view,p=O(i);return _(()=>{i!==p.current&&s()},[i]),l`
    ${n.view.game&&l`<${rr} board=${n.board} game=${n.view.game} />`}
    <ul class="seats">
      ${a.map(({kind:$},A)=>$!=="empty"&&l`<${Bg} ...${e} seat=${A} />`)}
    </ul>
    <p class="quiet">
      ${Us(n.view)}
      ${i==="playing"&&(u!=null&&u.length)&&!f?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${jt("menu.draw",Sa(t.may("offer_draw"),s))}
      ${ft(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${ft(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${jt("menu.close",Sa(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${_n} label=${d("seating.invite")} link=${ae(o,tt(r))} />
    <${Pi} label=${d("menu.watch_link")} link=${ae(o,tt(r,!0))} />
    <div class="actions">
      <a class="button" href="${tt(r)}&tv" onClick=${st}
        ><${H} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${Ho} code=${r} />`}
    </div>
  `}function Bg({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[u,f]=y(void 0),m=e.may("hand_over",r);async function h(){let w=Ct();await(m==null?void 0:m({new_token:w}))&&f(w)}let{players:p}=e.identity.state,$=p.find(({number:w})=>w===i.seats[r].player),A=p.some(({token:w})=>w===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${et} of=${i} seat=${r} /><${bn} table=${t} seat=${r} />
      <span class="actions">
        <${ir} ...${{client:e,table:t,seat:r}} />
        ${g&&($?l`<${Ma} client=${e} token=${$.token} link=${tt(i.code)} />`:!A&&ft("menu.move_seat",()=>f(e.token)))}
        <${$m} ...${{client:e,table:t,seat:r,close:s}} />
        ${jt("menu.resign",Sa(e.may("resign",r),s))}
        ${ft("menu.lend",e.may("lend",r))}
        ${!o&&l`<${ji} ...${{client:e,seat:r}} />`}
        ${ft(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${jt("menu.hand_over",m&&h)}
        ${jt("menu.remove",e.may("remove",r))}
      </span>
      ${i.game&&l`<${Ki} ...${{client:e,table:t,seat:r}} />`}
      ${u&&l`<${_n} label=${d("menu.seat_link")} link=${ae(n,`${tt(i.code)}#seat=${u}`)} />`}
    </li>
  `}function gm({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=Tl(e,n,o);Nn(d(i&&$e(i).length?"title.ours":"title.table",{code:n})),Pl(i==null?void 0:i.view),Ql(e,i);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${Am} ...${a} close=${h} />`,u=h=>l`<${qe} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${gu} client=${e} table=${i.view} />`:l`<${jl} table=${i} />`}<//
    >`,f=r?At(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${U({anteroom:!0,wide:i&&!f})}>
      ${u()}
      ${i&&!f?l`<${kf} ...${a} />`:l`
              <section class="card">
                <p>${f||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Ho} code=${n} />`}
                ${f&&l`<a class="button" href="./" onClick=${st}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${pm} ...${a} top=${u} game=${i.view.game} />`:m()}
    ${i&&l`<${Kl} table=${i} />`}
    <${eu} table=${i} />
  `}function kr({title:e,children:t}){return Nn(e),l`<main class="club">
    <${qe}
      ><h1><${oe} name=${e} /></h1><//
    >${t}
  </main>`}var Og=[1,2,3,4,5],Lg=[0,15,20,30,45],Ea=6*3600,Tg=3;function wm(e,t){let n=we(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<Ea);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<Ea).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function vm(e,t,n){let o=await Wt(e,n);return o?(e.events.tokens(t).token||Dt(t,Ct()),e.events.follow(),(await Ul(e,t)("check_in",{name:o.name,...en()})).type==="accepted"):!1}function UI({client:e,state:{server:t,lobbyEdition:n}}){return l`<${kr} title=${d("lobby.events")}>
    <${ym} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${ym} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${Tg} />
    ${t&&l`<${Dg} ...${{client:e,server:t}} />`}
  <//>`}function ym({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=y(void 0),[c,u]=y(!r),f=we(e,{type:"list_events",finished:o,before:i},t);if((f==null?void 0:f.type)!=="events")return null;let m=f.events.filter(({status:$,idle_seconds:A})=>!s||$==="open"||A<Ea).slice(0,c?void 0:r);if(m.length===0)return null;let h=()=>c?a(m[m.length-1].number):u(!0),p=c?f.more:!s&&f.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map($=>l`<${Ng} key=${$.code} event=${$} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${d("lobby.more")}</button>`}
  </section>`}function Ng({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Wo(s):d(`event.${n}`);return l`<li>
    <a href=${bt(e)} onClick=${st}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function Dg({client:e,server:t}){let[[n,o],[s,r]]=[y(""),y(3)],[i,a]=y(0),[c,u]=y(!1),[f,m]=y(""),[h,p]=Qt(bt),$=ff(e,t,{seats:4,without:"starter"});async function A(){let g=await Wt(e,f);if(!g)return null;let w=g.player,v=w!=null?w:Ct(),M=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:v,rounds:s,seats:$.seats,options:{...$.chosen,hints:c}});return M.type!=="event_made"?null:(w||Dt(M.event,v),M.event)}return l`
    <${ee} class="card" onSend=${()=>p(A)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${f}
              onInput=${Pt(m)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${Pt(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${ht}
        legend=${d("event.new.rounds")}
        options=${Og.map(g=>[g,g])}
        value=${s}
        onPick=${r}
      />
      ${$.askSeats(d("event.new.seats"))}
      <${ht}
        legend=${d("event.new.minutes")}
        options=${Lg.map(g=>[g,g||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">
          ${$.questions}
          <${ht}
            legend=${d("guide.at_event")}
            options=${[!1,!0].map(g=>[g,d(`guide.at_event.${g}`)])}
            value=${c}
            onPick=${u}
          />
        </div>
      </details>
      <button class="primary" disabled=${h||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}async function xm(e){let t=await Sm(e,Mm(e,{board:of(e)}));return t&&tt(t)}async function _m(e,{level:t,rated:n}){var i,a;let{board:o}=Mm(e),r=await Sm(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t);if(r&&!n&&!I("unguided")){let c=(a=(i=e.identity.me)==null?void 0:i.token)!=null?a:_t(r)[0];await e.tell({type:"set_seat",table:r,token:c,seat:0,guide:!0})}return r&&tt(r)}async function bm(e,t){var i,a;let n=await Wt(e,Ca(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:_t(t)[0])!=null?a:Ct();return o||Dt(t,s),(await e.tell({type:"join",table:t,token:s,...n,...en()})).type==="accepted"?tt(t):null}async function km(e,t){return await vm(e,t,Ca(e))?bt(t):null}var Ca=e=>e.identity.me?"":Rt(),Mm=(e,t={})=>{var n,o;return Gi((o=(n=e.state.server)==null?void 0:n.offers)!=null?o:[],t)};async function Sm(e,t,...n){let o=await Wt(e,Ca(e));return o&&e.make({type:"create",...o,...en(),...t},...n)}var Rg=5,zg=25;function Em(e){let[t,n]=y(nn);return["mine","open","playing","finished"].map(o=>l`<${Pg} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function Pg({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=y(Rg),[{tables:a,more:c},u]=y({tables:[],more:!1});_(()=>{let m=!0;return(t==="mine"?Mr(e):Ug(e,t,r)).then(h=>{m&&u(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let f=a.filter(({code:m})=>t==="mine"||!o.includes(m));return f.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${f.slice(0,r).map(m=>l`<${Fg} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||f.length>r)&&l`<button class="plain" onClick=${()=>i(r+zg)}>${d("lobby.more")}</button>`}
  `}async function Mr(e){var o;let{tables:t}=await e.tables({codes:nn(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&_t(s).length>0&&_t(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of _t(s).reverse())Dt(r,i);on(r,!0)}return n.some(({rematch:s=""})=>_t(s).length>0)?Mr(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function Ug(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var Ia=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(it.language,{month:"short",day:"numeric"});function Fg({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${tt(n)} onClick=${st}>
        ${t?l`<span class="quiet day">${Ia(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${et} of=${e} seat=${c} /><bdi>${S(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Ba(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:u,idle_seconds:f})=>a&&c.some(({kind:m})=>m==="empty")&&(u||f<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:u})=>!a&&u<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Xo(c)-Xo(a)||c.number-a.number)}}var Xo=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function Cm(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Vo=2,jg=12*3600;function Bm(e,t){let[{own:n,joinable:o,watchable:s},r]=y(()=>Ba([],[],[]));_(()=>{let u=!0;return Promise.all([Mr(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([f,m,h])=>u&&r(Ba(f.tables,m.tables,h.tables))),()=>{u=!1}},[t]);let i=wm(e,t).slice(0,Vo);_(()=>{let u=i.map(({code:f})=>e.events.want(f,1));return()=>u.forEach(f=>f())},[i.map(({code:u})=>u).join()]);let c=[...Im([...s.slice(0,1).map(qg),...i.map(u=>Qg(e,u)),...o.map(u=>Hg(e,u))]).slice(0,Vo-Math.min(n.length,1)),...n.map(Gg)];return{calls:Im(c.slice(0,Vo)),gathering:n.find(u=>{var f;return u.gathers&&(u.maker===((f=e.identity.me)==null?void 0:f.name)||Xo(u)<2)})}}var Im=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),Oa=e=>e.seats.map(({name:t},n)=>t&&l`<${et} of=${e} seat=${n} />`),Sr=({seats:e},t)=>ct(e.map(S).filter(n=>n&&n!==t)),Hg=(e,t)=>({key:t.code,icon:Oa(t),label:d("lobby.join.table",{name:t.maker}),detail:Sr(t,t.maker),awaited:!0,enter:()=>bm(e,t.code)}),Gg=e=>({key:e.code,icon:Oa(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${Ia(e)} · ${Sr(e)}`:Sr(e),awaited:!!e.attended&&Xo(e)>1&&e.idle_seconds<21600,enter:async()=>tt(e.code)}),qg=e=>({key:`watch ${e.code}`,icon:Oa(e),label:d("lobby.watch.game"),detail:Sr(e),awaited:!1,enter:async()=>tt(e.code,!0)});function Qg(e,{code:t,name:n,maker:o,idle_seconds:s}){var u,f;let{entrant:r,may:i=[]}=(f=(u=e.events.followed[t])==null?void 0:u.role)!=null?f:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${H} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<jg,enter:async()=>a?bt(t):km(e,t)}}function Om(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var Kg=700;function Lm({calls:e,disabled:t,go:n}){let o=O(Array(Vo).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=Om(s,r);let i=o.current.map((a,c,u)=>{let f=e[r.indexOf(a)];if(!f)return u.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,h]=[f===e[0]&&f.awaited,s[c]!==void 0];return l`<${Yg} key=${a} ...${{call:f,primary:m,usurps:h,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function Yg({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,u]=y(r);return _(()=>{let f=setTimeout(()=>u(!1),Kg);return()=>clearTimeout(f)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><${oe} name=${t} />${" "}<small>${n}</small></span>
    <${H} name="next" />
  </button>`}function Tm({client:e}){let t=O(null),[n,o]=y(null),[s,r]=Qt();async function i(c){o(null);let u=await e.importRecord(c);return typeof u=="string"?u:(o(u),null)}function a({currentTarget:c}){var f;let[u]=(f=c.files)!=null?f:[];c.value="",u&&r(()=>i(u))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${At(n)}</p>`}
  `}var Nm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen",editor:"pencil"};function Dm({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(I("host")?{...Nm,host:"key"}:Nm);return l`
    <${kr} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${st}><${H} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${Em} client=${e} edition=${n} />`}
        <${Tm} client=${e} />
      </section>
      ${t&&l`<section class="card"><${_n} label=${d("lobby.invite")} link=${ae(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var Xg=6,Vg=200;function Rm({client:e}){let[t,n]=y(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${H} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${ot} title=${d("code.title")} onClose=${()=>n(!1)}><${Zg} client=${e} /><//>`}
  `}function Zg({client:e}){let[[t,n],[o,s]]=[y(""),y("")],[r,i]=Qt(f=>f),a=O(null);_(()=>{var f;return(f=a.current)==null?void 0:f.focus()},[]);let c=Cm(t);async function u(){if(c.length===Xg)return bt(c);let{tables:f}=await e.tables({codes:[c]});return f.length>0?tt(c):(s(c),null)}return l`
    <${ee} class="with-button" onSend=${()=>i(u)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Pt(n)}
          maxlength=${Vg}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function zm(e){return ps().has("more")?l`<${Dm} ...${e} />`:l`<${Jg} ...${e} />`}function Jg({client:e,state:{server:t,lobbyEdition:n}}){var h;Nn(d("title"));let[o,s]=Qt(p=>p),{calls:r,gathering:i}=Bm(e,n),a=ar(e),c=o||!e.connected,u=(h=r[0])==null?void 0:h.awaited,f=async()=>i?tt(i.code):xm(e),m=(p,$,A)=>l`<a class="button plain" href="?${p}" onClick=${st}
      ><${H} name=${$} />${d(A)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${qe} atHome><${Rs} /><//>
      <${wf} />
      <div class="ways">
        <${Lm} ...${{calls:r,disabled:c,go:s}} />
        <${t0} client=${e} />
        <button
          class=${u?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(f)}
        >
          <${H} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>_m(e,a))}
          >
            ${d("new.bot")}
          </button>
          <${vf} ladder=${a} />
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${m("tutorial","book","lobby.tutorial")}
          ${m("puzzle","bulb","lobby.puzzle.short")}
          <${Rm} client=${e} /> ${m("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function t0({client:e}){let[,t]=y("");return e.identity.me?l`<${Js} client=${e} />`:l`<${$n}
    name=${Rt()}
    onName=${n=>(ds(n),t(n))}
  />`}function Pm({client:e,state:t,refused:n}){let[o,s]=y("");return l`
    <main class="anteroom">
      <${qe} atHome
        ><h1>${d("title")}</h1>
        <${Rs}
      /><//>
      <${ee} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${e0(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Pt(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function e0({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):At(n)}var ro=()=>import("./club.js?{edition}"),n0=Et(ro,"History"),o0=Et(ro,"Leaderboard"),s0=Et(ro,"PlayerPage"),r0=Et(ro,"HostPage"),i0=Et(ro,"EventList"),a0=Et(ro,"EventPage"),Er=()=>import("./learn.js?{edition}"),c0=Et(Er,"Rules"),l0=Et(Er,"Tutorial"),u0=Et(Er,"PuzzleList"),f0=Et(Er,"PuzzleScreen"),d0=()=>dc("editor",import("./editor.js?{edition}")),m0=Et(d0,"Editor"),p0=()=>import("./tv.js?{edition}"),h0=Et(p0,"Television"),$0=6e3,A0=["password_needed","wrong_password","too_many_guesses"];function Um({client:e}){let[t,n]=y(e.state);rt(()=>e.subscribe(n),[e]),Ln();let o=ps();zl(e,o),_(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),$0);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&A0.includes(s.code))return l`<${wi} /><${Pm} ...${{client:e,state:t}} refused=${s} />`;let a=s?At(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${wi} />
    ${g0(o,{client:e,state:t})}
    <${Rl} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):At(i)}</p>`}
    </div>
  `}function g0(e,t){let[n,o,s]=[ho(e),Yr(e),e.has("watch")];if(e.has("tv"))return l`<${h0} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${a0} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${i0} ...${t} />`;if(e.has("host"))return l`<${r0} ...${t} />`;if(e.has("history"))return l`<${n0} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${o0} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${s0} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${u0} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${f0} key=${i} ...${{...t,puzzle:i}} />`:e.has("editor")?l`<${m0} ...${t} />`:e.has("rules")?l`<${c0} ...${t} />`:e.has("tutorial")?l`<${l0} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${gm} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${zm} ...${t} />`}function Fm(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===fs||n===I("edition","sessionStorage")||!e.connected||y0(t)||(j("edition",n,"sessionStorage"),location.reload())})}function y0({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Zo=document.getElementById("app");Zo!=null&&Zo.firstChild?location.reload():Zo&&w0(Zo);async function w0(e){Hr("localStorage").length+Hr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(uo),Dc(),Rc(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new Ns(new URL("ws",location.href).href.replace(/^http/,"ws"));Fc(),jc(e),Fm(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Zr.Provider} value=${n}><${Um} client=${t} /><//>`;Ic().then(()=>Qa(o,e))}export{Fa as a,Qa as b,Ka as c,l as d,U as e,y as f,_ as g,rt as h,O as i,qt as j,ac as k,fc as l,Rt as m,op as n,Ct as o,Hr as p,I as q,j as r,L0 as s,T0 as t,d as u,N0 as v,z as w,At as x,S as y,ct as z,On as A,it as B,ps as C,bt as D,tt as E,ae as F,ce as G,q0 as H,st as I,Qt as J,Nn as K,zc as L,It as M,Fe as N,D as O,kt as P,Mt as Q,Bt as R,Kt as S,X as T,Gc as U,Qc as V,Kc as W,ti as X,ly as Y,ol as Z,$e as _,Ts as $,Ie as aa,zt as ba,wi as ca,pt as da,et as ea,we as fa,M1 as ga,Tl as ha,Oe as ia,H as ja,ut as ka,ot as la,ee as ma,Pt as na,ht as oa,Ds as pa,Ge as qa,q1 as ra,Wt as sa,ne as ta,xi as ua,Ul as va,qe as wa,Ut as xa,Zl as ya,Ps as za,wn as Aa,eu as Ba,Hs as Ca,oe as Da,qs as Ea,vn as Fa,Zn as Ga,Qs as Ha,Ev as Ia,Cv as Ja,Iv as Ka,mu as La,pu as Ma,Th as Na,Bv as Oa,Ov as Pa,Uv as Qa,Fv as Ra,Au as Sa,Ks as Ta,St as Ua,_u as Va,Fh as Wa,Wh as Xa,Nu as Ya,Du as Za,Xs as _a,Ru as $a,Uo as ab,Ri as bb,zi as cb,_n as db,Pi as eb,Ui as fb,Vu as gb,qx as hb,Wo as ib,w$ as jb,e_ as kb,ef as lb,n_ as mb,ft as nb,jt as ob,lf as pb,Hi as qb,uf as rb,Gi as sb,Jn as tb,G$ as ub,ar as vb,Ef as wb,kn as xb,Mn as yb,to as zb,V2 as Ab,Tf as Bb,Ye as Cb,jo as Db,Nf as Eb,fd as Fb,da as Gb,RA as Hb,Vf as Ib,Ot as Jb,Gt as Kb,dr as Lb,Zf as Mb,ed as Nb,nd as Ob,od as Pb,sd as Qb,ra as Rb,ud as Sb,jM as Tb,wd as Ub,kd as Vb,Dd as Wb,wa as Xb,qd as Yb,Jd as Zb,tm as _b,em as $b,dm as ac,R3 as bc,kr as cc,vm as dc,UI as ec,ym as fc};
